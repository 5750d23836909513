# The terminal that every picture is taken in: 80x24. Its cells are 10 by 20 pixels, so that
# half blocks are square and meet without a seam.
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 17
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 828
Set Height 504
Set Padding 0
Set Framerate 25
Set CursorBlink false
Set Theme { "background": "#17161a", "foreground": "#dcd8d0", "brightBlack": "#77737a", "red": "#e0483e", "brightRed": "#e0483e", "green": "#3fbf7f", "brightGreen": "#3fbf7f", "yellow": "#d9a521", "brightYellow": "#d9a521", "brightBlue": "#5b97ee", "magenta": "#cb62c9", "brightMagenta": "#cb62c9", "cyan": "#2bb0cf", "brightCyan": "#2bb0cf" }
