// Draws vertex colours without a texture, for shadows and the backdrop.
centroid in vec4 v_colour;

out vec4 colour;

void main()
{
    colour = v_colour;
}
