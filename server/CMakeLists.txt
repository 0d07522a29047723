inarow_library(inarow_games games inarow_codec inarow_gomoku inarow_match3)
inarow_embed(inarow_games match3_levels games/match3/levels *.json)
