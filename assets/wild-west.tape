Output target/frames/wild-west/
Source assets/terminal.tape

Hide
Type "saloon west --names Ann,Cy,Dolores,Hank --lives 2 --seed 189" Enter
Sleep 500ms
Show
Sleep 24.5s
