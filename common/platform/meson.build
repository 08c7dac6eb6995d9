layer_sources = files(
)
gui_sources = files(
)
