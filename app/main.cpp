#include "app/command.h"
#include "core/os/terminal.h"
#include "ui/preferences/preferences.h"
#include "ui/text/problem_text.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QSettings>

#include <iostream>

namespace ql::cli {

namespace {

constexpr int statusFailed = 1;
constexpr int statusBadInput = 2;

struct Request {
    /// Null if it has been answered already, as `--help` is.
    std::unique_ptr<Subcommand> command;
    const Language* language = nullptr;
};

/// Looked for before parsing, since the parser's help and messages are in that language.
const Language* languageIn(const QStringList& arguments) {
    const QStringList words = arguments.join(u'\n').replace("\n--lang=", "\n--lang\n").split(u'\n');
    const qsizetype place = words.lastIndexOf(u"--lang");
    return place < 0 ? nullptr : findLanguage(words.value(place + 1));
}

void declareProgram(Parser& program, std::string& language) {
    const std::string options = Text::tr("Options").toStdString();
    program.description(Text::tr("QueueLab teaches message queues and the Leader/Followers thread pool. With no "
                                 "command, it opens its window.")
                            .toStdString());
    program.set_help_flag("-h,--help", Text::tr("Show this help").toStdString())->group(options);
    program.set_version_flag("--version", "QueueLab " QUEUELAB_VERSION, Text::tr("Show the version").toStdString())
        ->group(options);
    QStringList codes;
    std::ranges::transform(languages, std::back_inserter(codes), &Language::code);
    addChoice(program, "--lang", language, codes, Text::tr("The language. It never changes CSV or JSON"));
    program.allow_windows_style_options(false); // Or a path that starts with a slash would be an option.
    program.require_subcommand(0, 1)->fallthrough()->group(Text::tr("Commands").toStdString());
    const auto formatter = program.get_formatter();
    formatter->column_width(34);
    formatter->label("Usage", Text::tr("Usage").toStdString());
    formatter->label("Positionals", Text::tr("Arguments").toStdString());
    formatter->label("REQUIRED", Text::tr("(required)").toStdString());
    formatter->label("SUBCOMMAND", "COMMAND");
}

/// CLI11 splits an argument such as "[a,b]" into a list, and takes "++" and "%%" for marks of its own.
/// Behind this byte it leaves them alone.
constexpr char verbatimMark = '\x01';

std::string markedVerbatim(const std::string& word) {
    const bool isSpecial =
        word.starts_with('[') || word.starts_with(verbatimMark) || word == "++" || word == "%%" || word == "{}";
    return isSpecial ? verbatimMark + word : word;
}

void unmarkValuesOf(Parser& command) { // NOLINT(misc-no-recursion): commands nest two deep
    for (ParserOption* option : command.get_options()) {
        option->transform([](const std::string& word) { return word.substr(word.starts_with(verbatimMark) ? 1 : 0); });
    }
    for (Parser* inner : command.get_subcommands({})) {
        unmarkValuesOf(*inner);
    }
}

QString usageText(const CLI::ParseError& error, const Parser& program) {
    const QString detail = QString::fromUtf8(error.what());
    QString cause = detail;
    if (detail.contains(u"subcommand is required")) {
        cause = Text::tr("%1 is missing.").arg("push|pop|size|work");
    } else if (error.get_name() == "RequiredError") {
        cause = Text::tr("%1 is missing.").arg(detail.section(u' ', 0, 0));
    } else if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
        // A mistyped command has been taken for the window's file.
        const std::vector<std::string>& first = program[windowArgument]->results();
        cause = Text::tr("Not understood: %1")
                    .arg(toQString(first.empty() ? CLI::detail::join(program.remaining(true), " ") : first.front()));
    } else if (error.get_name() == "RequiresError") {
        cause = Text::tr("%1 is missing.").arg(detail.section(u' ', -1));
    } else if (error.get_name() == "ArgumentMismatch") {
        cause = Text::tr("%1 takes exactly one value.").arg(detail.section(u':', 0, 0));
    }
    return cause.remove(QLatin1Char(verbatimMark)) + u'\n' + Text::tr("See queuelab --help.");
}

void finishOutput() {
    if (!std::cout.flush()) {
        throw std::runtime_error(Text::tr("The result cannot be written to standard output.").toStdString());
    }
}

Request parseArguments(int argc, char** argv) {
    // With no locale, as under cron, newer versions of Qt would announce in four lines that they use UTF-8.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    const QStringList arguments = QCoreApplication::arguments();
    Request request{.command = nullptr, .language = languageIn(arguments)};
    Translator translator;
    translator.use(request.language != nullptr ? *request.language : systemLanguage());

    Parser program("", "queuelab");
    std::string language;
    declareProgram(program, language);
    std::vector<std::pair<Parser*, std::unique_ptr<Subcommand>>> commands;
    for (const auto make : {windowCommand, runCommand, screenshotCommand, sweepCommand, checkCommand, packCommand,
                            classCommand, worksheetCommand, gradeCommand, redisCommand, tryCommand}) {
        std::unique_ptr<Subcommand> command = make();
        Parser* options = command->declare(program);
        options->get_help_ptr()->group(Text::tr("Options").toStdString());
        commands.emplace_back(options, std::move(command));
    }

    unmarkValuesOf(program);
    std::vector<std::string> reversed;
    for (qsizetype index = arguments.size() - 1; index > 0; --index) {
        const bool isBinary = arguments[index].contains(QChar::ReplacementCharacter) && arguments.size() == argc;
        reversed.push_back(markedVerbatim(isBinary ? argv[index] : arguments[index].toStdString()));
    }
    try {
        program.parse(reversed);
    } catch (const CLI::Success& done) {
        program.exit(done);
        finishOutput();
        return request;
    } catch (const CLI::ParseError& error) {
        throw BadInput(usageText(error, program));
    }
    if (!program.get_subcommands().empty() && program.count(windowArgument) > 0) {
        throw BadInput(Text::tr("Not understood: %1").arg(toQString(program[windowArgument]->results().front())));
    }
    if (!program.get_subcommands().empty() && program.count("--redis") + program.count("--name") > 0) {
        throw BadInput(Text::tr("Not understood: %1").arg(program.count("--redis") > 0 ? "--redis" : "--name"));
    }
    for (auto& [options, command] : commands) {
        if (options->parsed()) { // The window comes first, and stays only if no other follows.
            request.command = std::move(command);
        }
    }
    return request;
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv) {
    if (needs == Needs::Core) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (needs == Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // Such as about a runtime folder, which is not used.
    }
    auto application = std::make_unique<QApplication>(argc, argv);
    QGuiApplication::setDesktopFileName("org.queuelab.QueueLab");
    // A portable copy brings its own.
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf", "*.ttc"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    return application;
}

int carryOut(const Request& request, char** argv) {
    int argc = 1; // The options are ours, not Qt's.
    const Needs needs = request.command->needs();
    const auto application = makeApplication(needs, argc, argv);
    QCoreApplication::setApplicationName("QueueLab");
    QCoreApplication::setApplicationVersion(QUEUELAB_VERSION);
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); QDir::isAbsolutePath(folder)) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder); // Qt by itself heeds it only on Unix.
    }
    Translator translator;
    const Language* usual = needs == Needs::Display ? &preferences::language() : &systemLanguage();
    translator.use(request.language != nullptr ? *request.language : *usual);
    try {
        const int status = request.command->execute(translator);
        finishOutput();
        return status;
    } catch (const WriteError& error) {
        printMessage(problemText(error));
    } catch (const InputError& error) {
        throw BadInput(error.problem().file.empty() ? problemText(error.problem()) : problemText({}, error.problem()));
    } catch (const Cancelled&) {
        printMessage(Text::tr("Cancelled. Nothing was written."));
    } catch (const redis::Error& error) {
        using Kind = redis::Trouble::Kind;
        const Kind kind = error.trouble().kind;
        printMessage(troubleText(error.trouble()));
        return kind == Kind::BadUrl || kind == Kind::BadName || kind == Kind::Unsupported ? statusBadInput
                                                                                          : statusFailed;
    } catch (const std::bad_alloc&) {
        printMessage(Text::tr("There is not enough memory for this run."));
    } catch (const BadInput&) {
        throw;
    } catch (const std::exception& error) {
        printMessage(QString::fromUtf8(error.what()));
    }
    return request.command->failureStatus();
}

} // namespace

} // namespace ql::cli

int main(int argc, char** argv) {
    using namespace ql::cli;
    ql::os::useUtf8Streams();
    std::ios::sync_with_stdio(false);
    try {
        const Request request = parseArguments(argc, argv);
        return request.command ? carryOut(request, argv) : 0;
    } catch (const BadInput& error) {
        printMessage(QString::fromUtf8(error.what()));
        return statusBadInput;
    } catch (const std::exception& error) {
        printMessage(QString::fromUtf8(error.what()));
        return statusFailed;
    }
}
