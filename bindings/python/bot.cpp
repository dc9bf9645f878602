// A UGI session on standard output, whose player is in Python.
#include <nanobind/stl/optional.h>

#include <cstdio>

#include "bindings/cpp/inner.h"
#include "bindings/python/module.h"
#include "platform/lines.h"
#include "protocol/ugi/session.h"

namespace ringside::python {
namespace {

// From tuples of a name, a type's number, a default, the two bounds and the choices.
std::vector<OptionInfo> options_from(nb::handle options) {
  std::vector<OptionInfo> infos;
  for (const nb::handle option : options) {
    const auto fields = nb::cast<nb::tuple>(option);
    OptionInfo& info = infos.emplace_back();
    info.name = text_from(fields[0], "an option's name");
    info.type = static_cast<OptionInfo::Type>(nb::cast<int>(fields[1]));
    info.default_value = text_from(fields[2], "a default");
    info.min = nb::cast<std::int64_t>(fields[3]);
    info.max = nb::cast<std::int64_t>(fields[4]);
    info.choices = tokens_from(fields[5]);
  }
  return infos;
}

void write_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  std::fflush(stdout);
}

// One thread feeds it, and another thinks.
class BotSession {
 public:
  BotSession(nb::handle name, nb::handle author, nb::handle options)
      : bot_(new ugi::Bot(
            {std::string(text_from(name, "name")), std::string(text_from(author, "author")),
             options_from(options)},
            {std::bind_front(&BotSession::set_option, this), std::bind_front(&BotSession::think, this),
             [this] { reader_.call_python([this] { listener_.attr("stop")(); }); }})),
        session_(write_line, std::unique_ptr<ugi::Player>(bot_)) {}

  // No bytes are the end of the input. False after that, or after `quit`.
  bool feed(const nb::bytes& bytes, nb::handle listener) {
    listener_ = listener;
    bool goes_on = true;
    if (bytes.size() == 0) lines_.close();
    lines_.add({bytes.c_str(), bytes.size()});
    reader_.run([&] {
      for (std::optional<TextLine> line; goes_on && (line = lines_.next());)
        goes_on = session_.handle(line->text);
      if (lines_.is_closed()) session_.finish();
    });
    return goes_on && !lines_.is_closed();
  }

  void report(const api::Position& root, nb::handle actions, std::optional<int> centipoints,
              std::optional<int> mate, std::optional<int> depth, std::uint64_t nodes) {
    ugi::BotReport report{.depth = depth, .nodes = nodes};
    if (centipoints || mate) report.score = Score{centipoints.value_or(0), mate};
    api::Position position = root;
    for (const std::string& token : tokens_from(actions)) {
      position = position.after(token);
      report.actions.push_back(*parse_action(token));
    }
    if (report.actions.empty()) throw api::Error("it has no action");
    Detached().run([&] { bot_->report(report); });
  }

  void conclude() {
    Detached().run([this] { bot_->conclude(); });
  }

 private:
  void set_option(const OptionInfo& option, const std::string& value) {
    reader_.call_python([&] { listener_.attr("set_option")(str_of(option.name), str_of(value)); });
  }

  void think(const Position& position, const Limits& limits) {
    const auto count_of = [](std::optional<Milliseconds> time) {
      return time ? std::optional(std::max<std::int64_t>(time->count(), 0)) : std::nullopt;
    };
    reader_.call_python([&] {
      listener_.attr("think")(
          api::outer(position), list_of(api::tokens_of(limits.search_moves)), limits.nodes,
          limits.depth ? std::optional(std::max(*limits.depth, 0)) : std::nullopt, count_of(limits.move_time),
          count_of(limits.clock[position.actor()]), limits.increment[position.actor()].count());
    });
  }

  Detached reader_;
  nb::handle listener_;  // during feed()
  LineSplitter lines_{ugi::kLongestLine};
  ugi::Bot* bot_;  // the session owns it
  ugi::Session session_;
};

}  // namespace

void bind_bot(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<BotSession>(module, "BotSession", nb::is_final())
      .def(nb::init<nb::handle, nb::handle, nb::handle>())
      .def("feed", &BotSession::feed)
      .def("report", &BotSession::report, "position"_a, "actions"_a, "centipoints"_a.none(), "mate"_a.none(),
           "depth"_a.none(), "nodes"_a)
      .def("conclude", &BotSession::conclude);
}

}  // namespace ringside::python
