// Tells Emscripten's linker that each function of host.h is a member of `Module.host`, which
// script/host.ts supplies.
for (const name of [
    "schedule_update",
    "schedule_frame",
    "key_label",
    "locate_hand",
    "load_stored",
    "save_stored",
    "send_to_worker",
    "cancel_in_worker",
    "decode_image",
    "draw_outlined_text",
    "draw_wrapped_text",
    "play_sound",
    "play_sound_file",
    "play_music",
    "plural_form",
]) {
    mergeInto(LibraryManager.library, {
        [`qp_host_${name}`]: `=(...numbers) => Module.host.${name}(...numbers)`,
    });
}
