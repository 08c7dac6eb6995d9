// The vertex shader of every program. It passes on the attributes of a QpVertex.
uniform mat4 u_matrix;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_texel;
layout(location = 2) in vec4 a_colour;

out vec2 v_ground;
out vec3 v_texel;
centroid out vec4 v_colour;

void main()
{
    v_ground = a_position.xz;
    v_texel = a_texel;
    v_colour = a_colour;
    gl_Position = u_matrix * vec4(a_position, 1.0);
}
