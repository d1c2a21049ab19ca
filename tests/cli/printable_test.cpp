#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

struct Shown {
  const char* typed;  ///< With bash's escapes.
  const char* shown;
};

constexpr Shown kSamples[]{
    {R"(\e[2J)", "?[2J"},
    {R"(\x9b2J)", "?2J"},                                 // A raw C1 control
    {R"(\xc2\x9b2J)", "?2J"},                             // The same in UTF-8
    {R"(\xe0\x82\x9b)", "???"},                           // And with a byte too many
    {R"(\xe2\x9b)", "??"},                                // And in half a character
    {R"(\xe2\x80\xae)", "?"},                             // Right-to-left override
    {R"(\xe2\x81\xa7)", "?"},                             // Right-to-left isolate
    {R"(\xe2\x80\x8f\xd8\x9c)", "??"},                    // Direction marks
    {R"(\xc4\x9b\xe6\x97\xa5\xf0\x9f\x8e\x84)", "ě日🎄"},  // Letters with C1 bytes inside them
};

TEST_CASE("no control or direction override in a name or in output is passed on", "[posix]") {
  const Shell sh;
  for (const auto& [typed, shown] : kSamples) {
    CAPTURE(typed);
    const std::string marked = fmt::format("<{}>", shown);
    CHECK(sh.refuses(fmt::format("clumsy-crucible $'<{}>'", typed), marked));
    CHECK(contains(sh(fmt::format("clumsy-crucible stress --part 1 -- "
                                  R"(sh -c 'cat > /dev/null; echo "$0" >&2; exit 1' $'<{}>')",
                                  typed))
                       .err,
                   marked));
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
