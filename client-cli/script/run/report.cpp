#include "client-cli/script/run/report.hpp"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <span>
#include <sstream>

#include "common/core/text.hpp"

namespace inarow::script {
namespace {

struct Totals {
  int tests = 0;
  int failures = 0;
  int errors = 0;
  int skipped = 0;
  double seconds = 0;

  void add(const Verdict& verdict) {
    using Kind = Verdict::Kind;
    ++tests;
    failures += verdict.kind == Kind::failed ? 1 : 0;
    errors += verdict.kind == Kind::no_server || verdict.kind == Kind::bad_script ? 1 : 0;
    skipped += verdict.kind == Kind::skipped ? 1 : 0;
    seconds += verdict.took.count();
  }
};

Totals totals_of(std::span<const FileReport> reports) {
  Totals totals;
  for (const FileReport& report : reports) {
    for (const Verdict& verdict : report.verdicts) totals.add(verdict);
  }
  return totals;
}

std::string labelled(std::string_view label, const std::string& text) {
  std::string lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line); label = "") {
    lines += fmt::format("  {:10}{}\n", label, line);
  }
  return lines;
}

// XML has no way to write these two, which are no control characters.
std::string fit_for_xml(std::string text) {
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = text.find(barred, at)) != std::string::npos;) {
      text.replace(at, barred.size(), "\uFFFD");
    }
  }
  return text;
}

void set_attribute(pugi::xml_node node, const char* name, const std::string& text) {
  node.append_attribute(name) = fit_for_xml(printable(text)).c_str();
}

void set_totals(pugi::xml_node node, const Totals& totals) {
  node.append_attribute("tests") = totals.tests;
  node.append_attribute("failures") = totals.failures;
  node.append_attribute("errors") = totals.errors;
  node.append_attribute("skipped") = totals.skipped;
  set_attribute(node, "time", fmt::format("{:.3f}", totals.seconds));
}

void add_case(pugi::xml_node suite, const std::string& file, const Verdict& verdict) {
  pugi::xml_node node = suite.append_child("testcase");
  set_attribute(node, "name", verdict.title.empty() ? file : verdict.title);
  set_attribute(node, "classname", file);
  set_attribute(node, "file", file);
  node.append_attribute("line") = verdict.line;
  set_attribute(node, "time", fmt::format("{:.3f}", verdict.took.count()));
  if (verdict.kind == Verdict::Kind::passed) return;
  pugi::xml_node fault = node.append_child(verdict.kind == Verdict::Kind::failed    ? "failure"
                                           : verdict.kind == Verdict::Kind::skipped ? "skipped"
                                                                                    : "error");
  set_attribute(fault, "message", verdict.cause.message);
  fault.text() = fit_for_xml(explain(file, verdict)).c_str();
}

}  // namespace

std::string explain(const std::string& file, const Verdict& verdict) {
  const std::string step = verdict.source.empty() ? "" : verdict.source + "\n  ";
  return fmt::format("{}:{}: {}{}\n{}{}", printable(file), verdict.line, step,
                     verdict.cause.message, labelled("expected:", verdict.cause.expected),
                     labelled("actual:", verdict.cause.actual));
}

std::string tally(const std::vector<FileReport>& reports) {
  const Totals totals = totals_of(reports);
  const int failed = totals.failures + totals.errors;
  return fmt::format("{} passed, {} failed{}", totals.tests - failed - totals.skipped, failed,
                     totals.skipped > 0 ? fmt::format(", {} skipped", totals.skipped) : "");
}

std::string as_junit(const std::vector<FileReport>& reports) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  set_totals(root, totals_of(reports));
  for (const FileReport& report : reports) {
    pugi::xml_node suite = root.append_child("testsuite");
    set_attribute(suite, "name", report.file);
    set_totals(suite, totals_of({&report, 1}));
    for (const Verdict& verdict : report.verdicts) add_case(suite, report.file, verdict);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace inarow::script
