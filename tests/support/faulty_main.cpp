// faulty-solver FAULTS [FILE]: prints both parts with labels and a time, as users' solvers do.

#include <fstream>
#include <iostream>
#include <iterator>

#include "support/faulty_solver.hpp"

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  std::ifstream file(argc > 2 ? argv[2] : "");
  const std::string text(std::istreambuf_iterator<char>(argc > 2 ? file : std::cin), {});
  if (text.empty()) return 1;
  std::cout << "--- Day 17 ---\n";
  for (const int part : {1, 2}) {
    const auto answer = clumsy_crucible::test::solve_with_faults(text, part, argv[1]);
    std::cout << "Part " << part << ": " << (answer ? std::to_string(*answer) : "None") << '\n';
  }
  std::cout << "took " << text.size() << " ms\n";
}
