// What `stress` has to say, with no final newline. It may hold the solver's own text.
#pragma once

#include <string>

#include "stress/stress.hpp"

namespace clumsy_crucible {

/// Which number is taken as the solver's answer, and why.
std::string describe_pick(const StressTest& test);

std::string describe_missing_file(const StressTest& test);

/// The two answers, our route, and the likely mistake or the solver's last words.
std::string describe_failure(const StressTest& test, const Trial& failure, Part part,
                             Seconds timeout);

inline constexpr const char* kHowToReadTheGrid =
    "A solver that always opens a file of its own, such as input.txt, never sees our grids.\n"
    "Make it open the path in its first argument, and put {} there:\n"
    "  text = open(sys.argv[1]).read()     stress ... -- python3 day17.py {}\n"
    "or make it read standard input, and leave {} out:\n"
    "  text = sys.stdin.read()             stress ... -- python3 day17.py";

}  // namespace clumsy_crucible
