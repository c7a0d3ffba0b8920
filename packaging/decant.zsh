#compdef decant

local -a puzzle=(
  '--tap[any jug may be filled]'
  '--drain[any jug may be emptied]'
  '--open[both a tap and a drain]'
  '--start[the first state]:levels, as in 8,0,0:'
  '--max-memory[memory limit for a search]:size, as in 2G:'
  '--threads[threads for a search]:count:'
  '*:capacity:'
)
local jug='--jug[only this jug]:jug:(A B C D E F G H I J K L M N O P)'
local -a goal=('(--goal)--target[an amount to measure]:amount:' $jug
               '(--target --jug)--goal[a state to reach]:pattern, as in 4,4,_:')
local -a format=('--count[print only a number]' '--json[print JSON]')
local problem='1:problem:($(_call_program problems decant judge | cut -d " " -f 1))'

local command=
if (( CURRENT > 2 )) && [[ $words[2] == [a-z]* ]]; then
  command=$words[2]
  shift words
  (( CURRENT-- ))
fi

case $command in
  solve) _arguments $puzzle $goal $format '--all[every shortest solution]' \
           '--minimize[what to save]:cost:(moves water)' ;;
  amounts) _arguments $puzzle $jug $format '--when[only in such states]:pattern:' ;;
  states) _arguments $puzzle $format '--dot[print the graph for Graphviz]' ;;
  draw) _arguments $puzzle $goal {-o,--output}'[write the picture here]:file:_files' ;;
  judge) _arguments $problem ;;
  check) _arguments -S $problem '--cases[how many inputs]:count:' \
           '--timeout[time for one run]:seconds:' '--jobs[runs at once]:count:' \
           '--seed[for the random inputs]:seed:' '--save[keep the failing case]:folder:_directories' \
           '*:command:_files' ;;
  *) _arguments $format '--has[is this an amount]:amount:' '--range[only these amounts]:LO..HI:' \
       '--explain[a shortest way to each amount]' '(- *)--help[show help]' \
       '(- *)--version[show the version]' \
       '1:command or capacity:(solve amounts states draw judge check)' '*:capacity:' ;;
esac
