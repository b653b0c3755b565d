#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/files/text_file.h"
#include "tests/support/suite.h"
#include "ui/text/problem_text.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace ql::test {

/// Each case makes a usual edit to a copy of a lesson, and then does no more than each message says, until none is
/// left.
class AdviceTest : public QObject {
    Q_OBJECT

    /// The file that a message names, and the line in it.
    struct Editor {
        QStringList lines;
        qsizetype line = 0;

        [[nodiscard]] qsizetype next(qsizetype from, const QString& start) const {
            const qsizetype found = lines.indexOf(QRegularExpression(start + ".*"), from + 1);
            return found < 0 ? lines.size() : found;
        }
        [[nodiscard]] qsizetype tableOf(const QString& name) const { return next(-1, "\\[" + name + "\\]"); }

        /// On a line of its own, or in an inline table.
        void takeOut(qsizetype table, const QString& key) {
            const QString section = key.section(u'.', 0, 0);
            const QRegularExpression inner("\\b" + key.section(u'.', 1) +
                                           R"([\w.]* = (\[[^\]]*\]|\{[^}]*\}|[^,}]*),?)");
            for (qsizetype index = table + 1; index < next(table, "\\["); ++index) {
                if (lines[index].startsWith(key + u' ') || lines[index].startsWith(key + u'.')) {
                    lines[index].clear();
                } else if (lines[index].startsWith(section + " = {") && section != key) {
                    lines[index].remove(inner).replace(QRegularExpression(R"(,\s*\})"), " }");
                }
            }
        }

        void set(qsizetype table, const QString& entry) {
            takeOut(table, entry.section(u' ', 0, 0));
            const qsizetype inlined = next(table, entry.section(u'.', 0, 0).section(u' ', 0, 0) + " = \\{");
            if (inlined < next(table, "\\[")) {
                lines[inlined]
                    .replace("{", "{ " + entry.section(u'.', 1) + u',')
                    .replace(QRegularExpression(R"(,\s*\})"), " }");
            } else {
                lines.insert(table + 1, entry);
            }
        }

        void move(qsizetype first, qsizetype end, qsizetype before) {
            const QStringList moved = lines.mid(first, end - first);
            lines.remove(first, end - first);
            before -= before > first ? moved.size() : 0;
            lines = lines.mid(0, before) + moved + lines.mid(before);
        }
    };

    using Words = const QStringList&;

    static bool follow(const QString& message, Editor& file) {
        const QList<std::pair<const char*, std::function<void(Words)>>> habits{
            {R"(this change in \[(.*?)\]: (.*))",
             [&](Words said) {
                 for (const QString& change : said[2].split("; ")) {
                     change.startsWith(u"set ") ? file.set(file.tableOf(said[1]), change.mid(4))
                                                : file.takeOut(file.tableOf(said[1]), change.mid(9));
                 }
             }},
            {R"(take out (expect\.\w+|pause_at)\.)", [&](Words said) { file.takeOut(file.line, said[1]); }},
            {R"(Unknown key (?:step\.)?(\S+)\. Did you mean (?:step\.)?(\S+)\?)",
             [&](Words said) { file.lines[file.line].replace(said[1], said[2]); }},
            {R"((?:refers to|cannot be) \W?([\w-]+).* Did you mean (\S+)\?)",
             [&](Words said) { file.lines[file.line].replace(u'"' + said[1] + u'"', u'"' + said[2] + u'"'); }},
            {R"(refers to (\{.*\}).* or take it out)", [&](Words said) { file.lines[file.line].remove(said[1]); }},
            {R"(belongs under \[(.*)\])",
             [&](Words said) {
                 const QString entry = file.lines.takeAt(file.line);
                 file.set(file.tableOf(said[1]), entry);
             }},
            {R"(Move \[(.*)\] above \[(.*)\])",
             [&](Words said) {
                 file.move(file.tableOf(said[1]), file.next(file.tableOf(said[1]), "\\["), file.tableOf(said[2]));
             }},
            {R"(Write each (\S+) as (\[\[\S+\]\]))", [&](Words said) { file.lines[file.line] = said[2]; }},
            {R"(Set minutes)", [&](Words) { file.lines.insert(file.line + 1, "minutes = 5"); }},
            {R"(or raise the second)",
             [&](Words) { file.lines.replaceInStrings(QRegularExpression("capacity = \\d+"), "capacity = 9999"); }},
            {R"(Give this one another)", [&](Words) { file.lines[file.line] = "id = \"another\""; }},
            {R"(The text (## .*: )… is missing\. Add this heading at the end)",
             [&](Words said) { file.lines << said[1] + "Title" << "Text"; }},
            {R"(The text (@\S+) is missing\. Add a line)",
             [&](Words said) { file.lines.insert(file.next(file.line, "(@|## )"), said[1] + " Text"); }},
            {R"(uses the text (@|## ).* take the text out)",
             [&](Words said) {
                 file.lines.remove(file.line, file.next(file.line, said[1] == u"@" ? "(@|## )" : "## ") - file.line);
             }},
            {R"(Make its goal stricter)",
             [&](Words) {
                 file.lines[file.next(file.line, ".*goal")].replace(QRegularExpression("max = \\d+"), "max = 0");
             }},
            {R"(Loosen the goal)",
             [&](Words) {
                 file.lines[file.next(file.line, ".*goal")].replace(QRegularExpression("max = \\d+"), "max = 20");
             }},
        };
        return std::ranges::any_of(habits, [&message](const auto& habit) {
            const QRegularExpressionMatch match = QRegularExpression(habit.first).match(message);
            if (match.hasMatch()) {
                habit.second(match.capturedTexts());
            }
            return match.hasMatch();
        });
    }

    static std::optional<Problem> firstFaultOf(const QString& folder) {
        try {
            readCheckedOwnLesson(folder);
            return {};
        } catch (const InputError& error) {
            return error.problem();
        }
    }

private slots:
    void theAdviceWorks_data() {
        for (const char* name : {"from", "to", "firstAdvice"}) {
            QTest::addColumn<QString>(name);
        }
        const auto row = [](const char* from, const char* to, const char* advice) {
            QTest::addRow("%s", qPrintable(QString(to).simplified() + " for " + QString(from).simplified()))
                << from << to << advice;
        };
        const char* rates = "orders.per_minute = [40, 40, 10, 0]";
        row(rates, "orders.per_minute = [40, 40, 10, 0, 0]", "in [scenario.lunch]: set minutes = 5$");
        row(rates, "orders.per_minute = 40", ": set orders.per_minute = [40, 40, 10, 0]$");
        row(rates, "orders.per_minute = [40, 40, 10, 0]\nworkers.count = 2", ": set orders.spacing = \"batch\"$");
        row(rates, "orders.per_minute = [40, 40, 10, 0]\nworkers.failure = 0.3", ": set workers.failure = 0$");
        row(rates, "orders.per_minute = [40, 40, 10, 0]\nqueue.capacity = 10", ": take out queue.capacity$");
        row(rates, "orders.per_minute = [40, 40, 10, 0]\ncount = 1", "Did you mean workers.count?$");
        row("[50, 40, 5, 10]", "[50.5, 40, 5, 10]", "[scenario.dinner]: set orders.per_minute = [51, 40, 5, 10]$");
        row("orders.waiting = 600", "orders.waiting = 2000", "[scenario.pile]: set minutes = ");
        row("orders.waiting = 600", "orders.waiting = 600\nqueue.capacity = 50", "raise the second");
        row("\"pile\"\norders.per_minute = 5", "\"pile\"\norders.per_minute = 20",
            "[scenario.growing]: set orders.per_minute");
        row("orders.waiting = 8", "orders.per_minute = 8", "Set minutes");
        row("[scenario.leftover]", "[scenario.leftover]\nbase = \"shared\"", "Move [scenario.shared] above");
        row("outage = [{ at_s = 66, for_s = 600 }]", "[scenario.outage.outage]\nat_s = 66\nfor_s = 600",
            "[[scenario.outage.outage]]");
        row("outage = [{ at_s = 66, for_s = 600 }]", "", "take out pause_at");
        row("minutes = 7", "minutes = 5", "take out expect.backlog");
        row("scenario = \"leftover\"", "scenario = \"leftovers\"", "Did you mean leftover?");
        row("scenario = \"leftover\"", "scenario = \"leftover\"\nworkers.count = 2", "under [scenario.leftover]");
        row("highlight = \"queue\"", "hilight = \"queue\"", "Did you mean step.highlight?");
        row("answer = \"kept\"", "answer = \"keep\"", "Did you mean kept?");
        row("\"lost\", \"kept\"", "\"sold\", \"kept\"", "@sold is missing");
        row("id = \"competing\"", "id = \"waiting\"", "another than \"waiting\"");
        const char* choice = R"({ kind = "choice", options = ["absorbs", "levels", "grows"], answer = "grows" })";
        row(choice, "{ kind = 'challenge', goal.max_wait_s.max = 999, fewest_workers = true }", "stricter");
        row(choice, "{ kind = 'challenge', goal.peak_backlog.max = 0, fewest_workers = true }", "Loosen");
    }

    void theAdviceWorks() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, firstAdvice);
        const QTemporaryDir copy;
        copyLesson(readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog"), "en", copy.path());
        writeFile(copy.filePath("lesson.toml"), readTextFile(copy.filePath("lesson.toml")).replace(from, to).toUtf8());
        QStringList messages;
        while (const std::optional<Problem> fault = firstFaultOf(copy.path())) {
            const QString path = QString::fromStdString(fault->file);
            messages << problemText(*fault);
            Editor file{readTextFile(path).split(u'\n'), fault->line - 1};
            QVERIFY2(messages.size() < 20 && follow(messages.back(), file), qPrintable(messages.join(u'\n')));
            writeFile(path, file.lines.join(u'\n').toUtf8());
        }
        QVERIFY2((messages.value(0) + u'$').contains(firstAdvice), qPrintable(messages.join(u'\n')));
    }
};

const bool adviceTest = registered<AdviceTest>();

} // namespace ql::test

#include "advice_test.moc"
