// Draws far cells and their marks, by looking up each pixel's cell in textures.

VARYING vec2 v_ground;

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;

void main()
{
    v_ground = a_position.xz;
    gl_Position = u_view * vec4(a_position, 1.0);
}

#else

uniform sampler2D u_cells;
uniform sampler2D u_marks;
uniform ivec4 u_marks_box;
uniform ivec3 u_pointer; // its cell and its kind
uniform vec3 u_light;
uniform vec4 u_hole; // the colour of holes, whose opacity is 0 or 1

void main()
{
    ivec2 cell = cell_at(v_ground);
    ivec2 last = textureSize(u_cells, 0) - 1;
    vec4 terrain = texelFetch(u_cells, clamp(cell, ivec2(0), last), 0);
    if (!is_inside(cell, ivec4(0, 0, last)) || terrain.a + u_hole.a == 0.0)
        discard;

    float height = 255.0 * terrain.a - 1.0;
    vec3 ground = terrain.a == 0.0 ? u_hole.rgb : terrain.rgb * u_light * (1.0 + 0.04 * height);

    ivec2 mark = ivec2(NONE, 0);
    if (is_inside(cell, u_marks_box))
        mark = ivec2(texelFetch(u_marks, cell - u_marks_box.xy, 0).rg * 255.0 + 0.5);
    if (cell == u_pointer.xy)
        mark.x = u_pointer.z;

    // Without their outlines, marks need to be stronger.
    vec4 style = style_of(mark.x, mark.y);
    colour = vec4(mix(ground, style.rgb, mark.x == NONE ? 0.0 : max(style.a, 0.6)), 1.0);
}

#endif
