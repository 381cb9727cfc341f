add_library(bestplay_picture STATIC canvas.cpp drawing.cpp page.cpp svg.cpp terminal.cpp)
target_link_libraries(bestplay_picture PUBLIC bestplay_core)
bestplay_embed(bestplay_picture drawing.css page.css player.js)
bestplay_untuned(bestplay_picture)
