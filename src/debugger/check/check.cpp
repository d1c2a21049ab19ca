#include "debugger/check/check.hpp"

#include <algorithm>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"
#include "solver/search/losing_step.hpp"

namespace clumsy_crucible {
namespace {

/// Calls `visit` on each stretch of `tokens` that begins where `starts` says.
template <class Starts, class Visit>
void split(Tokens tokens, const Starts& starts, const Visit& visit) {
  for (auto begin = tokens.begin(); begin != tokens.end();) {
    const auto end = std::find_if(begin + 1, tokens.end(), starts);
    visit(Tokens(begin, end));
    begin = end;
  }
}

/// A line end may only wrap a long route. It ends the route if each line has a complete one.
void read_passage(const Output& output, Tokens passage, std::vector<Reading>& readings) {
  constexpr std::ptrdiff_t kMostRoutes = 100;
  const auto read = [&](Tokens tokens, std::vector<Reading>& found) {
    read_number_lists(output, tokens, found);
    read_move_lists(output, tokens, found);
  };
  const auto starts_line = [](const Token& token) { return token.starts_line; };
  const auto line_ends = std::count_if(passage.begin() + 1, passage.end(), starts_line);
  bool each_has_one = line_ends > 0 && line_ends < kMostRoutes;
  std::vector<Reading> by_line;
  split(passage, starts_line, [&](Tokens line) {
    if (!each_has_one || (line.size() == 1 && line[0].is_number())) return;
    const auto known = std::ssize(by_line);
    read(line, by_line);
    each_has_one =
        std::any_of(by_line.begin() + std::min(known, std::ssize(by_line)), by_line.end(),
                    [](const Reading& one) { return one.is_complete && !one.doubt; });
  });
  if (!each_has_one || by_line.empty()) return read(passage, readings);
  for (Reading& reading : by_line) add_reading(readings, std::move(reading));
}

std::vector<const Token*> totals_in(const Output& output) {
  std::vector<const Token*> totals;
  for (const Token& token : output.tokens) {
    if (!token.is_number()) continue;
    std::string_view rest = output.text.substr(token.end, 20);
    const std::string_view after = trimmed(take_line(rest));
    const bool is_alone =
        after.empty() && (token.begin == 0 || output.text[token.begin - 1] == '\n');
    const bool has_unit =
        is_one_of(leading_word(after), "s ms us ns steps") || after.starts_with("\u00B5");
    if (is_alone || (token.label == Label::kTotal && !has_unit)) totals.push_back(&token);
  }
  return totals;
}

Step step_at(Cell start, std::span<const Direction> moves, std::size_t index) {
  for (const Direction move : moves.first(index)) start = moved(start, move);
  return {static_cast<std::int64_t>(index) + 1, start, moved(start, moves[index])};
}

/// Judges a reading, and notes what the user may have meant instead.
class Judge {
 public:
  Judge(const Output& output, const Reading& reading) : output_(output), reading_(reading) {}

  CheckedRoute judge(const CheckOptions& options) {
    std::vector<Note> kinds = reading_.notes;
    std::sort(kinds.begin(), kinds.end());
    for (const Note kind : kinds) {
      note(kind, kind == Note::kNumberIsNotCount ? reading_.unused_count : reading_.source);
    }
    if (is_legal_without_first_move()) note(Note::kFirstMoveIsExtra, reading_.source);
    const Judgement judgement = route_.illegal ? Judgement(*route_.illegal) : judge_legal(options);
    return {judgement,
            reading_.written,
            std::move(route_.moves),
            std::move(notes_),
            reading_.order.value_or(options.order.value_or(CellOrder::kRowCol)),
            reading_.better_order};
  }

 private:
  void note(Note kind, std::string_view at) {
    notes_.push_back({kind, position_in(output_.text, at)});
  }

  /// The start state has a direction too, and solvers print it with the rest.
  bool is_legal_without_first_move() const {
    if (reading_.form != Reading::Form::kMoves || reading_.is_complete) return false;
    WrittenRoute shorter = reading_.written;
    --shorter.runs.front().length;
    return !follow_written(problem_, shorter).illegal;
  }

  LegalRoute judge_legal(const CheckOptions& options) {
    const auto [least, losing_move] =
        compare_with_best(problem_, route_.moves,
                          {.max_threads = options.max_threads, .on_progress = options.on_progress});
    LegalRoute legal{route_.heat_loss, std::nullopt};
    if (losing_move) legal.losing_step = step_at(problem_.trip.from, route_.moves, *losing_move);
    // A solver that walks back from the goal collects its moves last to first.
    if (losing_move && reading_.form == Reading::Form::kMoves) {
      const FollowedRoute reversed = follow(problem_, std::vector(runs_.rbegin(), runs_.rend()));
      if (!reversed.illegal && reversed.heat_loss == least)
        note(Note::kReversedIsBest, reading_.source);
    }
    if (const Token* const total = wrong_total()) {
      legal.wrong_total = total->number;
      // Steps that are not shown can only add to the heat loss.
      legal.may_hide_steps = total->number > legal.heat_loss && can_hide_steps();
      note(legal.may_hide_steps ? Note::kWrongSumOrHiddenSteps : Note::kWrongSum,
           output_.text_of(*total));
    }
    return legal;
  }

  bool is_for_other_part(const Token* total) const {
    while (total->kind != Token::Kind::kPart && !total->starts_line) --total;
    return total->kind == Token::Kind::kPart &&
           problem_.crucible != (total->number == 1 ? kPart1 : kPart2);
  }

  /// The one total that the text gives, if it is wrong and the reading is beyond doubt.
  const Token* wrong_total() const {
    const auto casts_doubt = [](RouteNote note) { return note.kind >= Note::kOneOfSeveralRoutes; };
    if (std::any_of(notes_.begin(), notes_.end(), casts_doubt)) return nullptr;
    const auto steps = std::ssize(route_.moves);
    const Token* found = nullptr;
    for (const Token* const total : totals_outside(output_, reading_.source)) {
      const int number = total->number;
      if (number == route_.heat_loss) return nullptr;
      // With no label, a number may be an earlier answer, or count the runs, steps or rows.
      const bool may_be_other = output_.text_of(*total).data() < reading_.begin() ||
                                number == std::ssize(runs_) || number == steps ||
                                number == steps + 1 || number == problem_.grid.rows();
      // The start's own state has a heat too.
      const bool is_at_start = number == 0 || number == problem_.grid[problem_.trip.from];
      if (is_at_start || is_for_other_part(total) ||
          (total->label != Label::kTotal && may_be_other))
        continue;
      if (found && found->number != number) return nullptr;
      found = total;
    }
    return found;
  }

  /// A drawing, a set or a dict shows a cell once, however often the route enters it. If the cells
  /// happen to be in order, a brace or a name before them shows what they are.
  bool can_hide_steps() const {
    if (reading_.form != Reading::Form::kCells) return reading_.form == Reading::Form::kDrawing;
    if (std::count(reading_.notes.begin(), reading_.notes.end(), Note::kReadAsCellSet) > 0)
      return true;
    const std::string_view head = output_.text.substr(0, reading_.begin() - output_.text.data());
    const std::string_view line = head.substr(head.find_last_of("\r\n") + 1);
    const bool is_in_list = line.find('[') != kNowhere && line.find("map[") == kNowhere;
    return !is_in_list && (head.find('{') != kNowhere || line.find("et(") != kNowhere);
  }

  const Output& output_;
  const Problem& problem_ = output_.problem;
  const Reading& reading_;
  const std::vector<Run>& runs_ = reading_.written.runs;
  FollowedRoute route_ = follow_written(problem_, reading_.written);
  std::vector<RouteNote> notes_;
};

}  // namespace

CheckedRoute check_route(const Problem& problem, std::string_view text,
                         const CheckOptions& options) {
  if (text.size() > kMaxRouteBytes) throw ParseError({}, "this is over the limit of 120 MiB");
  require_text(text);
  std::vector<Reading> readings;
  const std::vector<std::string_view> drawings = read_drawings(text, problem, readings);
  Output output{text, problem, options.order, tokenize(text, drawings)};
  output.totals = totals_in(output);
  split(
      output.tokens, [](const Token& token) { return token.starts_passage; },
      [&](Tokens passage) { read_passage(output, passage, readings); });
  const Reading reading = choose_reading(output, std::move(readings));
  return Judge(output, reading).judge(options);
}

std::optional<Step> bad_step(const Judgement& judgement) {
  if (const auto* const illegal = std::get_if<IllegalRoute>(&judgement)) return illegal->step;
  return std::get<LegalRoute>(judgement).losing_step;
}

}  // namespace clumsy_crucible
