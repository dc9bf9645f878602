#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include "bindings/python/module.h"

namespace ringside::python {
namespace {

using Engine = Exclusive<api::Engine>;
using Evaluator = Exclusive<api::Evaluator>;
using namespace nb::literals;

std::optional<std::chrono::milliseconds> time_of(std::optional<std::int64_t> milliseconds) {
  if (!milliseconds) return std::nullopt;
  return std::chrono::milliseconds(*milliseconds);
}

nb::tuple fields_of(const api::Report& report) {
  nb::list lines;
  for (const api::Line& line : report.lines) {
    lines.append(nb::make_tuple(list_of(line.actions), line.expected_result, line.centipoints, line.mate,
                                nb::make_tuple(line.chances.win, line.chances.draw, line.chances.loss),
                                line.depth));
  }
  nb::list branches;
  for (const api::Branch& branch : report.branches) {
    branches.append(nb::make_tuple(branch.action, branch.visits, branch.prior, branch.expected_result));
  }
  return nb::make_tuple(lines, branches, report.nodes, report.time.count(), report.stopped);
}

nb::tuple search(Engine& self, const api::Position& position, std::optional<int> depth,
                 std::optional<std::uint64_t> nodes, std::optional<std::int64_t> move_time,
                 std::optional<std::int64_t> clock, std::int64_t increment, nb::handle actions,
                 nb::handle on_progress, nb::handle is_cancelled) {
  Detached detached;
  const api::Limits limits{depth,
                           nodes,
                           time_of(move_time),
                           time_of(clock),
                           std::chrono::milliseconds(increment),
                           tokens_from(actions),
                           detached.stop_check(is_cancelled)};
  std::function<void(const api::Report&)> relay;
  if (!on_progress.is_none()) {
    relay = [&](const api::Report& so_far) { detached.call_python([&] { on_progress(fields_of(so_far)); }); };
  }
  api::Report report;
  self.use(detached, [&](api::Engine& engine) { report = engine.search(limits, relay, position); });
  return fields_of(report);
}

void set_option(Engine& self, nb::handle name, nb::handle value) {
  const std::string_view name_text = text_from(name, "an option's name");
  const std::string_view value_text = text_from(value, "an option's value");
  self.use([&](api::Engine& engine) { engine.set_option(name_text, value_text); });
}

// The results are doubles, which NumPy takes over without a copy.
nb::bytearray evaluate(Evaluator& self, nb::handle positions, std::uint64_t nodes, int threads,
                       nb::handle is_cancelled) {
  const std::vector<api::Position> all = positions_from(positions);
  Detached detached;
  const api::StopCheck should_stop = detached.stop_check(is_cancelled);
  std::vector<double> results;
  self.use(detached, [&](api::Evaluator& evaluator) {
    results = evaluator.evaluate(all, nodes, threads, should_stop);
  });
  return nb::bytearray(results.data(), results.size() * sizeof(double));
}

}  // namespace

void bind_engine(nb::module_& module) {
  nb::class_<Engine>(module, "Engine", nb::is_final())
      .def(nb::init<>())
      .def("set_option", set_option, "name"_a, "value"_a)
      .def("new_game", [](Engine& self) { self.use([](api::Engine& engine) { engine.new_game(); }); })
      .def("search", search, "position"_a, "depth"_a.none(), "nodes"_a.none(), "movetime"_a.none(),
           "clock"_a.none(), "increment"_a, "actions"_a, "on_progress"_a.none(), "is_cancelled"_a.none())
      .def("stop", [](Engine& self) { self.shared().stop(); });

  nb::class_<Evaluator>(module, "Evaluator", nb::is_final())
      .def("__init__",
           [](Evaluator* self, nb::handle file) {
             new (self) Evaluator(std::string(text_from(file, "eval_file")));
           })
      .def("evaluate", evaluate, "positions"_a, "nodes"_a, "threads"_a, "is_cancelled"_a.none());
}

}  // namespace ringside::python
