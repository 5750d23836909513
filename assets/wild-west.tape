Output target/frames/wild-west/
Source assets/terminal.tape

Hide
Type "saloon west --names Ann,Ben,Chidi,Dolores,Emil,Farah,Gus,Hana,Ivan,Josephine,Kai,Lena --lives 1 --seed 189" Enter
Sleep 500ms
Show
Sleep 24.5s
