// Draws sprites from the atlas, from a mesh in clip space.

VARYING vec2 v_texel;
flat VARYING float v_opacity;

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;
layout(location = 2) in vec3 a_texel;
layout(location = 3) in vec4 a_colour;

void main()
{
    v_texel = a_texel.xy;
    v_opacity = a_colour.a;
    gl_Position = vec4(a_position, 1.0);
}

#else

uniform sampler2D u_atlas;

void main()
{
    colour = texture(u_atlas, v_texel) * v_opacity;
}

#endif
