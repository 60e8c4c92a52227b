"""A whole adventure without cards: hands, the board, life and scenes."""
