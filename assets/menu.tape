Output target/frames/menu/
Source assets/terminal.tape

Hide
Type "saloon" Enter
Sleep 1s
Show
Sleep 500ms
