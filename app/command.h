#pragma once

#include "core/engine/job.h"
#include "core/files/scenario_file.h"
#include "ui/text/language.h"

#include <CLI/App.hpp>

#include <memory>

namespace ql::cli {

using Parser = CLI::App;
using ParserOption = CLI::Option;

/// What a command needs from Qt. Only the window needs a display.
enum class Needs : std::uint8_t { Core, Painting, Display };

/// A mistake of the user's, already in words. It ends the program with status 2.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One thing that the program can be asked to do.
class Subcommand {
public:
    virtual ~Subcommand() = default;

    /// Declares its options, and returns where it has put them.
    virtual Parser* declare(Parser& program) = 0;
    [[nodiscard]] virtual Needs needs() const { return Needs::Core; }
    /// Returns the exit status, or throws.
    virtual int execute(Translator& translator) = 0;
    /// For a failure that is not the user's mistake.
    [[nodiscard]] virtual int failureStatus() const { return 1; }
};

/// Newer versions of CLI11 refuse a name that a command's argument has too.
inline constexpr const char* windowArgument = "FILE|LESSON";

std::unique_ptr<Subcommand> windowCommand();
std::unique_ptr<Subcommand> runCommand();
std::unique_ptr<Subcommand> screenshotCommand();
std::unique_ptr<Subcommand> sweepCommand();
std::unique_ptr<Subcommand> checkCommand();
std::unique_ptr<Subcommand> classCommand();
std::unique_ptr<Subcommand> worksheetCommand();
std::unique_ptr<Subcommand> gradeCommand();
std::unique_ptr<Subcommand> packCommand();
std::unique_ptr<Subcommand> redisCommand();
std::unique_ptr<Subcommand> tryCommand();

// Shared by the commands. All of these throw `BadInput`.

Scenario loadScenario(const std::string& path, Ending ending);
[[noreturn]] void refuseOption(const std::string& option, const std::string& value, const QString& expectation);
double numberOption(const std::string& option, const std::string& value, const Domain& domain);

/// An option that takes one of a few words.
ParserOption* addChoice(Parser& command, const std::string& option, std::string& value, const QStringList& words,
                        const QString& help);
ParserOption* addText(Parser& command, const std::string& option, std::string& value, const char* placeholder,
                      const QString& help);

/// Shows how far a job is, once it has taken more than a moment. Ctrl+C cancels it.
JobReport reportOnTerminal();
/// Throws `BadInput` if there are any.
void refuseToReplace(const QStringList& paths);
void addForce(Parser& command, bool& mayReplace);

/// Columns aligned to the right, for a terminal. Row 0 holds the headings.
void printTable(std::size_t rows, const std::function<QStringList(std::size_t)>& rowAt);
void printNotices(const QString& path, const Notices& notices);
/// Without the password of any URL in it.
void printMessage(const QString& message);

} // namespace ql::cli
