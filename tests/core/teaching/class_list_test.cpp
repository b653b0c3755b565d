#include "core/files/output_file.h"
#include "core/teaching/class_list.h"
#include "core/teaching/school_class.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace ql::test {

class ClassListTest : public QObject {
    Q_OBJECT

    static std::optional<std::pair<ClassListError::Cause, int>> refusalOf(const QByteArray& bytes) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list"), bytes);
        try {
            parseNames(readClassListFile(folder.filePath("list")));
        } catch (const ClassListError& error) {
            return std::pair(error.cause(), error.problem().line);
        }
        return {};
    }

    static std::optional<Problem::Kind> problemOf(auto read, const QString& text) {
        try {
            read(text);
        } catch (const InputError& error) {
            return error.problem().kind;
        }
        return {};
    }

private slots:
    void onlyNamesAreRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* name, const char* text, const char* names) {
            QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(names);
        };
        const char* two = "Anna Beispiel|Jan Novák";
        row("plain", " Anna  Beispiel \r\n\r\nJan Novák", two);
        row("typed with commas", "Beispiel, Anna\nJan Novák\n\"Žák, Jiří\"", "Beispiel, Anna|Jan Novák|Žák, Jiří");
        row("numbered pupils", "Student 1\nStudent 2\nStudent 3", "Student 1|Student 2|Student 3");
        row("a surname like a heading", "Novák;Jan\nŽák;Jiří", "Novák Jan|Žák Jiří");
        row("moodle",
            "First name,Last name,Email "
            "address,Groups\n\"Anna\",Beispiel,anna@example.org,A\nJan,Novák,j@example.org,A",
            two);
        row("semicolons", "Nachname;Vorname;Klasse\r\nBeispiel;Anna;FI24\r\nNovák;Jan;FI24\r\n;;\r\n", two);
        row("Name is the surname", "Nr.;Name;Vorname;Geburtsdatum\n1;Beispiel;Anna;1.2.2008\n2;Novák;Jan;3.4.2008",
            two);
        row("Jméno is the first name", "Příjmení\tJméno\tTřída\nBeispiel\tAnna\t3.A\nNovák\tJan\t3.A", two);
        row("title and total", "sep=;\nKlasse;FI24\n;\nName;Ort\nAnna Beispiel;Ulm\nJan Novák;Brno\nAnzahl: 2;", two);
        row("title, no header", "FI24\nAnna Beispiel\nJan Novák", two);
        row("repeated header", "Name\nAnna Beispiel\nName\nJan Novák", two);
        row("no header", "1,m,Anna,Beispiel,2008-02-01\n2,w,Jan,Novák,2008-04-03", two);
        row("full names and towns", "Anna Beispiel;Ulm\nJan Novák;Brno", two);
        row("unknown heading", "Nr;Azubi;E-Mail\n1;Anna Beispiel;a@b.de\n2;Jan Novák;j@b.de", two);
        row("addresses in the cell", "1. Anna Beispiel <a@b.de>\n2. Jan Novák (3.4.2008)", two);
        row("commas in a cell", "Schüler/in;Klasse\nBeispiel, Anna;3\nNovák, Jan;3", "Beispiel, Anna|Novák, Jan");
        for (const char* word : {"Schüler", "Schülerin", "Schüler/in", "Teilnehmer", "Lernende", "Žák", "Žákyně",
                                 "Student", "Studentka", "Pupil", "Participant", "学生", "学员"}) {
            row(word, (QByteArray(word) + ";Betrieb\nAnna Beispiel;Bosch\nJan Novák;Tatra").constData(), two);
        }
        row("a heading above dates", "Schüler;Seit;Ort\nKoch;1.1.07;Bad Tölz", "Koch");
        row("short headings", "Schüler;Geb.;Ort\n\"Koch, Ben\";1.1.07;Ulm", "Koch, Ben");
        row("such a surname comes first", "Schüler;Anna;1.1.07\nNovák;Jan;2.2.07", "Schüler Anna|Novák Jan");
        row("a role", "Anna Beispiel;Student\nJan Novák;Student", two);
        row("a note of two lines", "Name,Note\nAnna Beispiel,\"a,\nb\"\nJan Novák,", two);
        row("chinese", "高一（3）班名单\n学号,姓名,性别\n01,王芳,女\n02,李伟,男", "王芳|李伟");
        row("chinese moodle", "名,姓,电子邮件地址\n芳,王,w@b.cn\nAnna,Beispiel,a@b.de", "王芳|Anna Beispiel");
        row("namesakes", "Jan;Novák\nJan;Novák\nEva;Malá", "Jan Novák|Jan Novák|Eva Malá");
    }
    void onlyNamesAreRead() {
        QFETCH(const QString, text);
        QTEST(parseNames(text).join(u'|'), "names");
    }

    void otherColumnsCanBeChosen() {
        const ClassList list("Kursliste\nName;Vorname;Rufname\nBeispiel;Anna;Anni\n;;x\n");
        QCOMPARE(list.columns()[2].heading, "Rufname");
        QCOMPARE(list.read(list.inNameOrder({0, 2})).names.front(), "Anni Beispiel");
        QCOMPARE(list.read({0, 1}).names, {"Beispiel Anna"});
        QCOMPARE(list.read({0, 1}).linesLeftOut, QList({1, 4}));
    }

    void filesAreReadAsSavedOrRefusedByName() {
        using Cause = ClassListError::Cause;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath("list"),
                      QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"Příjmení\tJméno\r\nŽák\tJiří\r\n"));
            QCOMPARE(parseNames(readClassListFile(folder.filePath("list"))), {"Jiří Žák"});
        }
        QVERIFY(refusalOf("PK\3\4...") == std::pair(Cause::Workbook, 0));
        QVERIFY(refusalOf("\xD0\xCF\x11\xE0\xA1\xB1") == std::pair(Cause::Workbook, 0));
        QVERIFY(refusalOf("Anna\nJ\xF6rg") == std::pair(Cause::OldCodePage, 2));
        QVERIFY(refusalOf("Anna\n\n\"Jan\nEva") == std::pair(Cause::OpenQuote, 3));
    }

    void theLimitsHold() {
        QCOMPARE(parseNames("Name\n" + QString("Anna\n").repeated(mostStudents)).size(), mostStudents);
        QVERIFY(problemOf(parseNames, QString("Anna\n").repeated(mostStudents + 1)) == Problem::Kind::BadNameCount);
        QVERIFY(problemOf(parseNames, "Name") == Problem::Kind::BadNameCount);
        QVERIFY(problemOf(parseNames, QString(101, u'a')) == Problem::Kind::NameTooLong);
    }

    void namesMatchHoweverTheyAreWritten() {
        QCOMPARE(nameKey("Novák, Jiří"), nameKey("jiri  NOVAK"));
        QCOMPARE(nameKey("王 芳"), nameKey("王芳"));
        QVERIFY(nameKey("王芳丽") != nameKey("王丽芳") && nameKey("Jan Novák") != nameKey("Jana Novák"));
    }

    void aClassIsStoredWithItsCodes() {
        const QTemporaryDir folder;
        const ClassStore store(folder.filePath("classes"));
        SchoolClass saved{"../3.A", {"Jan", "Jan"}};
        const HandedOut set{"Test", true, 7, {"backlog", "redis"}, {{"Jan", 5}, {"Jan", 6}}};
        saved.note(set);
        saved.note(set);
        store.save(saved);
        QCOMPARE(store.names(), {"../3.A"});
        QVERIFY(store.find("../3.a") == saved);
        QVERIFY(saved.codesGiven("redis") == set.handouts && saved.codesGiven("failures").isEmpty());
        QVERIFY(problemOf(parseSchoolClass, formatSchoolClass(saved).replace("\"format\": 1", "\"format\": 2")) ==
                Problem::Kind::NewerFormat);
        store.remove("../3.A");
        QVERIFY(!store.find("../3.A") && QDir(folder.filePath("classes")).isEmpty());
    }
};

const bool classListTest = registered<ClassListTest>();

} // namespace ql::test

#include "class_list_test.moc"
