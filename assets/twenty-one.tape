Output target/frames/twenty-one/
Source assets/terminal.tape

Hide
Type "saloon 21 --names Ann --bot sheriff --dice 6,5,5,6,4,5,3,4,2,3" Enter
Sleep 1s
Show
Sleep 1.2s
Type@2.2s "rrrrpp"
Sleep 9s
