#include "app/command.h"

#include "core/os/stop_signal.h"
#include "core/os/terminal.h"
#include "ui/text/formats.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <iostream>
#include <mutex>
#include <utility>

namespace ql::cli {

namespace {

/// Chinese characters take two columns of a terminal.
qsizetype terminalWidth(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x2E80; });
}

/// A terminal gets one line that changes and is cleared at the end. A log gets a line for each change.
class ProgressLine {
public:
    ~ProgressLine() {
        if (isTerminal_ && !shown_.isEmpty()) {
            std::cerr << '\r' << std::string(static_cast<std::size_t>(shown_.size()), ' ') << '\r';
        }
    }

    void show(double share) {
        using namespace std::chrono_literals;
        const std::scoped_lock lock(mutex_);
        if (!next_.hasExpired()) {
            return;
        }
        next_.setRemainingTime(isTerminal_ ? 200ms : 2000ms);
        if (const QString text = percentText(share); std::exchange(shown_, text) != text) {
            std::cerr << (isTerminal_ ? text.leftJustified(5) + u'\r' : text + u'\n').toStdString();
        }
    }

private:
    bool isTerminal_ = os::hasTerminalForMessages();
    std::mutex mutex_;
    QDeadlineTimer next_{std::chrono::seconds{isTerminal_ ? 1 : 2}};
    QString shown_;
};

} // namespace

Scenario loadScenario(const std::string& path, Ending ending) {
    try {
        Notices notices;
        Scenario scenario = readScenario(toQString(path), ending, &notices);
        printNotices(toQString(path), notices);
        return scenario;
    } catch (const InputError& error) {
        throw BadInput(problemText(toQString(path), error.problem()));
    }
}

void refuseOption(const std::string& option, const std::string& value, const QString& expectation) {
    throw BadInput(Text::tr("%1 cannot be %2.").arg(toQString(option), u'"' + toQString(value) + u'"') + u' ' +
                   expectation);
}

double numberOption(const std::string& option, const std::string& value, const Domain& domain) {
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    const double number = plain.toDouble(toQString(value), &isNumber);
    if (!isNumber || !domain.containsExactly(number)) {
        const bool hasComma = value.find(',') != std::string::npos;
        refuseOption(option, value, hasComma ? Text::tr("Use a decimal point, not a comma.") : expectationText(domain));
    }
    return number;
}

ParserOption* addChoice(Parser& command, const std::string& option, std::string& value, const QStringList& words,
                        const QString& help) {
    return addText(command, option, value, qPrintable(words.join(u'|')), help)
        ->each([option, words](const std::string& word) {
            if (!words.contains(toQString(word))) {
                refuseOption(option, word, Text::tr("It must be one of: %1.").arg(words.join(u", ")));
            }
        });
}

ParserOption* addText(Parser& command, const std::string& option, std::string& value, const char* placeholder,
                      const QString& help) {
    return command.add_option(option, value, help.toStdString())
        ->type_name(placeholder)
        ->group(Text::tr("Options").toStdString());
}

JobReport reportOnTerminal() {
    os::catchStopSignals();
    return [line = std::make_shared<ProgressLine>()](Count done, Count total) {
        if (os::isAskedToStop()) {
            throw Cancelled();
        }
        line->show(static_cast<double>(done) / static_cast<double>(total));
    };
}

void refuseToReplace(const QStringList& paths) {
    if (!paths.isEmpty()) {
        throw BadInput(
            Text::tr("%1 exists already. Choose another place, or add --force to replace it.").arg(paths.front()));
    }
}

void addForce(Parser& command, bool& mayReplace) {
    command.add_flag("--force", mayReplace, Text::tr("Replace files that exist").toStdString())
        ->group(Text::tr("Options").toStdString());
}

void printTable(std::size_t rows, const std::function<QStringList(std::size_t)>& rowAt) {
    QList<qsizetype> widths;
    for (std::size_t row = 0; row < rows; ++row) {
        const QStringList cells = rowAt(row);
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column) {
            widths[column] = std::max(widths[column], terminalWidth(cells[column]));
        }
    }
    for (std::size_t row = 0; row < rows; ++row) {
        QString line;
        const QStringList cells = rowAt(row);
        for (qsizetype column = 0; column < cells.size(); ++column) {
            line +=
                QString(widths[column] - terminalWidth(cells[column]) + (column == 0 ? 0 : 2), u' ') + cells[column];
        }
        std::cout << line.toStdString() << '\n';
    }
}

void printNotices(const QString& path, const Notices& notices) {
    if (!notices.empty()) {
        printMessage(noticesText(path, notices));
    }
}

void printMessage(const QString& message) {
    static const QRegularExpression credentials(R"((://[^/\s:]*:)\S*@)");
    std::cerr << QString(message).replace(credentials, "\\1…@").toStdString() << '\n';
}

} // namespace ql::cli
