Output target/frames/wild-west/
Source assets/terminal.tape

Hide
Type "saloon west --names Ann,Ben,Chidi,Dolores,Emil,Farah,Gus,Hana,Ivan,Josephine,Kai,Lena --lives 1 --seed 291" Enter
Sleep 500ms
Show
Sleep 21s
