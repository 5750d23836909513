Output target/frames/standings/
Source assets/terminal.tape

Hide
Type "mkdir -p $XDG_STATE_HOME/saloon && cd $_ && friends=Ann,Ben,Chidi,Dolores,Emil,Farah,Gus,Hana,Ivan,Josephine,Kai,Lena" Enter
Type "for n in 1 2 3 4; do saloon west --names $friends --seed $n --save $n.json; done >/dev/null" Enter
Type "for two in Dolores,Hana Kai,Dolores Ann,Dolores; do yes r | saloon 21 --names $two --seed 3 --save $two.json; done >/dev/null" Enter
Sleep 2s
Type "saloon" Enter
Sleep 1s
Type "s"
Sleep 1s
Show
Sleep 200ms
