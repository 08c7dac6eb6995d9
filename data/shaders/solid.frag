// Draws models, by multiplying the vertex colour with a pattern.
uniform sampler2DArray u_patterns;

in vec3 v_texel;
centroid in vec4 v_colour;

out vec4 colour;

void main()
{
    colour = vec4(2.0 * texture(u_patterns, v_texel).rgb, 1.0) * v_colour;
}
