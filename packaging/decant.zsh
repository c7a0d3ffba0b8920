#compdef decant

local lang='--lang=[the language]:language:(en ko)'
local -a puzzle=(
  $lang
  '--tap[any jug may be filled]'
  '--drain[any jug may be emptied]'
  '--open[both a tap and a drain]'
  '--start=[the first state]:levels, as in 8,0,0:'
  '*--avoid=[no move may end in such a state]:pattern:'
  '--max-memory=[memory limit for a search]:size, as in 2G:'
  '--threads=[threads for a search]:count:'
  '*:capacity:'
)
local jug='--jug=[only this jug]:jug:(A B C D E F G H I J K L M N O P)'
local -a state=('--any-order[the amounts in whichever jugs]' '--total=[what the jugs hold together]:amount:')
local -a goal=('(--goal)--target=[an amount to measure]:amount:' $jug $state
               '(--target --jug)--goal=[a state to reach]:pattern, as in 4,4,_:')
local json='--json[print JSON]' seed='--seed=[for the random choices]:seed:' cases='--cases=[how many inputs]:count:'
local -a format=('--count[print only a number]' $json)
local problems='($(_call_program problems decant judge | cut -d " " -f 1))'

local command=
if (( CURRENT > 2 )) && [[ $words[2] == [a-z]* ]]; then
  command=$words[2]
  shift words
  (( CURRENT-- ))
fi

case $command in
  solve) _arguments $puzzle $goal $format '--all[every shortest solution]' \
           '--minimize=[what to save]:cost:(moves water)' ;;
  amounts) _arguments $puzzle $jug $state $format '--when=[only in such states]:pattern:' \
             '--distances[the fewest moves to each]' ;;
  states) _arguments $puzzle $format '--dot[print the graph for Graphviz]' ;;
  draw) _arguments $puzzle $goal {-o,--output}'[write the picture here]:file:_files' ;;
  verify) _arguments ${puzzle:#'*:capacity:'} $goal $json '--csv[mark a table of answers]' \
            '--set=[the puzzles of a form]:file:_files' '--encoding=[of the input]:name:(cp949 cp1252)' \
            {-o,--output}'[write the marks here]:file:_files' '*:capacity or file:_files' ;;
  generate) _arguments $puzzle $json $seed {-o,--output}'[write the puzzles here]:file:_files' \
              '--jugs=[how many jugs]:count:' '--max=[the largest capacity]:capacity:' \
              '--moves=[the fewest moves]:LO..HI:' '--unique[only one shortest solution]' \
              '--hardest[the target that takes the most moves]' '--puzzles=[how many]:count:' \
              '--varied[no two with the same solution]' '--unsolvable=[so many have no solution]:count:' \
              '--from=[take your own puzzles]:file:_files' '--csv[print a table with prompts]' \
              '--sheet=[write a worksheet]:file:_files' '--title=[its heading]:text:' ;;
  judge) _arguments $lang "1:problem:$problems" $cases $seed '--statement[print the task]' \
           '--tests=[write tests]:folder:_directories' ;;
  check) _arguments -S $lang $cases $seed $json '--input=[try only this]:input:' \
           '1:problem or file:{_alternative "problems:problem:$problems" files:file:_files}' \
           '--verbose[show the commands]' '--fix-time=[how long to look for a fix]:seconds:' \
           '--timeout=[time for one run]:seconds:' '--memory=[limit for one run]:size, as in 128M:' \
           '--jobs=[runs at once]:count:' '--save=[keep the failing case]:folder:_directories' \
           '*:file or command:_alternative "files:file:_files" "commands:command:_command_names -e"' ;;
  *) _arguments $lang $format '--has=[is this an amount]:amount:' '--range=[only these amounts]:LO..HI:' \
       '--explain[a shortest way to each amount]' '(- *)--help[show help]' \
       '(- *)--version[show the version]' \
       '1:command or capacity:(solve amounts states draw verify generate judge check)' '*:capacity:' ;;
esac
