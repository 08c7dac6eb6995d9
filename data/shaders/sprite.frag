// Draws sprites from the atlas.
uniform sampler2D u_atlas;

in vec3 v_texel;
centroid in vec4 v_colour;

out vec4 colour;

void main()
{
    colour = texture(u_atlas, v_texel.xy) * v_colour;
}
