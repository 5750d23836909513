Output target/frames/wild-west/
Source assets/terminal.tape

Hide
Type "saloon west --names Ann,Bo,Cy,Dee --lives 2 --seed 77" Enter
Sleep 500ms
Show
Sleep 24s
