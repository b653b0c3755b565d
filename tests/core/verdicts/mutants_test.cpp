#include "tests/support/code_lab.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace ql::test {

/// Every small change of a right program must be caught, unless its line says `# harmless: NAME`. Then it must pass.
class MutantsTest : public QObject {
    Q_OBJECT

    struct Mutation {
        const char* name;
        /// Matched at the start of each line, outside `__init__`.
        const char* pattern;
        const char* replacement;
    };

    static constexpr auto mutations = std::to_array<Mutation>({
        {"delete", R"(( {8,})(?!return\n|yield|try|finally|else|except)[^ \n][^\n]*(?<![:,(])\n)", "\\1pass\n"},
        {"swap", R"(( {8,})([^ \n][^\n]*(?<![:,(])\n)\1([^ \n][^\n]*(?<![:,(])\n))", R"(\1\3\1\2)"},
        {"if", R"(( +)while (?!True))", "\\1if "},
        {"negate", R"(( +)(if|while) (?!True)([^\n]+):\n)", "\\1\\2 not (\\3):\n"},
        {"unlock", R"(( +)with self\.\w+:)", "\\1if True:"},
        {"one", R"(([^\n]*)notify_all)", "\\1notify"},
        {"greater", R"(([^\n]*) >= )", "\\1 > "},
        {"less", R"(([^\n]*) < )", "\\1 <= "},
        {"stack", R"(([^\n]*)\.(?:popleft\(\)|pop\(0\)))", "\\1.pop()"},
        {"left", R"(([^\n]*)\.rpush\()", "\\1.lpush("},
        {"right", R"(([^\n]*\.b?)lpop\()", "\\1rpop("},
    });

private slots:
    void judgesEachMutant_data() {
        QTest::addColumn<SampleProgram>("mutant");
        constexpr int stylesOfATask = 3;
        QMap<QString, int> styles;
        for (const SampleProgram& program : samplePrograms()) {
            if (program.faults.empty() && ++styles[program.task] <= stylesOfATask) {
                addMutantsOf(program);
            }
        }
    }

    void judgesEachMutant() {
        QFETCH(const SampleProgram, mutant);
        const QString verdict = verdictOf(lab::checkProgram(courseTasks()[mutant.task], mutant.code));
        QVERIFY(!verdict.isEmpty());
        QCOMPARE(verdict == u"pass", mutant.faults.empty());
    }

private:
    static void addMutantsOf(const SampleProgram& program) {
        const QStringList marked = program.code.split(u'\n');
        const QStringList lines = QString(program.code).remove(QRegularExpression("  # harmless:.*")).split(u'\n');
        QString function;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            function = lines[index].contains(u"def ") ? lines[index] : function;
            for (const Mutation& mutation : mutations) {
                const QString rest = lines.mid(index).join(u'\n');
                const QString changed =
                    QString(rest).replace(QRegularExpression(QString("\\A") + mutation.pattern), mutation.replacement);
                if (changed != rest && !function.contains(u"__init__")) {
                    const bool isHarmless = marked[index].section("# harmless:", 1).split(u' ').contains(mutation.name);
                    SampleProgram mutant = program;
                    mutant.code = (lines.mid(0, index) << changed).join(u'\n');
                    mutant.faults = isHarmless ? QStringList() : QStringList{"any"};
                    QTest::addRow("%s/%s:%d:%s", qPrintable(program.task), qPrintable(program.name),
                                  static_cast<int>(index + 1), mutation.name)
                        << mutant;
                }
            }
        }
    }
};

const bool mutantsTest = registered<MutantsTest>();

} // namespace ql::test

#include "mutants_test.moc"
