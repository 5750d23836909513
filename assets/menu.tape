Output target/frames/menu/
Source assets/terminal.tape

Hide
Type "saloon" Enter
Sleep 1.5s
Show
Sleep 200ms
