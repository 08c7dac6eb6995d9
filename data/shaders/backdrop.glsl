// Draws the colours behind the board, from a mesh in clip space.

VARYING vec3 v_colour;

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;
layout(location = 3) in vec4 a_colour;

void main()
{
    v_colour = a_colour.rgb;
    gl_Position = vec4(a_position.xy, 0.99999, 1.0);
}

#else

void main()
{
    colour = vec4(v_colour, 1.0);
}

#endif
