#include <iostream>

#include "cli/flags.h"
#include "cli/record_input.h"
#include "records/writer.h"

namespace ringside::cli {
namespace {

Result<std::string> convert(const Result<Record>& record, const RecordInput& input, RecordWriter& writer) {
  if (!record) return record.error();
  Result<std::string> text = writer.write(*record);
  if (!text) return Error{input.place() + ": " + text.error().message};
  return text;
}

}  // namespace

int run_convert(const Arguments& arguments) {
  std::vector<std::string> operands;
  std::string format;
  std::string variant_name = "standard";
  Flags flags("convert FILE|DIR... --to actions|official|sgf",
              "Translates game records, and writes them to standard output. It reads official notation,\n"
              "Boardspace SGF, Board Game Arena logs, COL333 logs, CodinGame turn lists, action lists and a\n"
              "tournament's folder, and finds the format from the content. '-' is standard input.\n"
              "A bad game is reported, the rest are converted, and the exit status is 1.");
  flags.text("to FORMAT", format, "actions, official or sgf").required();
  flags.text("variant NAME", variant_name, kRecordVariantHelp);
  flags.operands(operands);
  if (!flags.parse(arguments)) return kExitDone;
  RecordWriter writer(usable(parse_record_format(format), "--to"));
  const Variant variant = usable(parse_variant(variant_name), "--variant");
  if (operands.empty()) throw UsageError("name a file, a tournament's folder, or '-' for standard input");

  int status = kExitDone;
  for (const std::string& operand : operands) {
    RecordInput input(operand, variant);
    for (auto record = input.next(); record && std::cout; record = input.next()) {
      if (const Result<std::string> text = convert(*record, input, writer)) {
        std::cout << *text;
      } else {
        std::cerr << "ringside: " + text.error().message + '\n';
        status = kExitFailed;
      }
    }
  }
  return status;
}

}  // namespace ringside::cli
