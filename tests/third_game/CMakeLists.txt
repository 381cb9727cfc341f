# A third game, added as a real one would be: a folder, and its name in a catalogue.
add_subdirectory(pick)
bestplay_add_catalogue(three_games ${bestplay_games} pick)
bestplay_add_command(bestplay_with_pick three_games)
