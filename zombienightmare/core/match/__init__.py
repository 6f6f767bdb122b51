"""One game being played, with its log, its computer players, its mailed turns and its replay."""
