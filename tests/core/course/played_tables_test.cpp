#include "core/course/lesson_file.h"
#include "core/course/placeholders.h"
#include "core/course/table_play.h"
#include "core/files/text_file.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace ql::test {

class PlayedTablesTest : public QObject {
    Q_OBJECT

    static constexpr Variant variants = 150;
    static constexpr const char* listKeys =
        "kind = 'list'\ncommands = [7001, 7002, 'LPOP', 'BLPOP', 'LPOP', 'BLPOP', 'BLPOP', 7003]\n";
    static constexpr const char* permitKeys =
        "kind = 'permits'\npermits = 2\ncalls = ['acquire', 'acquire', 'acquire', 'release', 'release', 'release']\n";
    static constexpr const char* stateKeys = "kind = 'states'\nevents = 5\n";

    static Lesson lessonWith(const QByteArray& keys, bool varies = true) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lesson.toml"),
                  "format = 1\n[scenario.s]\norders.per_minute = [40]\nworkers.count = 3\n"
                  "action = [{ at_s = 3.5, orders_per_minute = 0 }]\n[[step]]\nid = 'a'\nscenario = 's'\n"
                  "[step.exercise]\n" +
                      keys + (varies ? "vary = true" : ""));
        writeFile(folder.filePath("en.md"), "# T\n@goal G\n## a: A\nText\n");
        return readLesson(folder.path());
    }

    static Snapshot pictureAfter(const Attempt& attempt, Count rows) {
        return attempt.step().exercise->play(attempt)->at(TablePlay::rowLength * rows);
    }

    static Count taxisThat(const Snapshot& picture, Waiting waiting) {
        return std::ranges::count(picture.taxis, waiting, &TaxiView::waiting);
    }

    static Answers keyOf(const Attempt& attempt) {
        Answers answers;
        for (const auto& [row, cell] : std::get<Table>(attempt.question()).askedCells()) {
            answers[cell->id] = cell->kind == Cell::Kind::Choice ? cell->rightOption : QString::number(cell->value);
        }
        return answers;
    }

    /// The first column, with the taxi of each return.
    static QString scriptOf(const Attempt& attempt) {
        QStringList words;
        for (const Row& row : std::get<Table>(attempt.question()).rows) {
            const QString name = row.cells.front().id;
            words << (name.startsWith(literalMark) ? name.section(u' ', 1)
                                                   : name.section(u'.', 1) + QString::number(row.facts["taxi"].value));
        }
        return words.join(u'|');
    }

private slots:
    void theListsPictureAndKeyAreWhatTheCommandsLeave() {
        const Lesson lesson = lessonWith(listKeys);
        for (Variant variant = 0; variant < variants; ++variant) {
            const Attempt attempt(lesson.steps[0], variant);
            const Snapshot opening = pictureAfter(attempt, 0);
            QVERIFY(opening.waiting == 0 && taxisThat(opening, Waiting::Outside) == 5 && opening.taxis.size() == 5);
            QStringList list;
            QList<WorkerId> blocked;
            WorkerId client = 0;
            int woken = 0;
            for (const Row& row : tableOf(attempt).rows) {
                const QStringList words = row.cells[0].id.split(u' ');
                const Snapshot picture = pictureAfter(attempt, ++client);
                const auto carriedBy = [&](WorkerId id) {
                    return QString::number(picture.taxi(id)->order.value().number);
                };
                if (words[1] == u"RPUSH" && !blocked.isEmpty()) {
                    QCOMPARE(carriedBy(blocked.takeFirst()), words[2]);
                    ++woken;
                } else if (words[1] == u"RPUSH") {
                    list << words[2];
                } else if (!list.isEmpty()) {
                    QCOMPARE(carriedBy(client), list.takeFirst());
                } else if (words[1] == u"BLPOP") {
                    blocked << client;
                }
                QStringList shown;
                for (const Order& order : picture.gates.at(0).front) {
                    shown << QString::number(order.number);
                }
                QCOMPARE(shown, list);
                QCOMPARE(row.cells[1].rightOption, "=[" + list.join(u", ") + ']');
                QVERIFY(row.cells[1].options.contains(row.cells[1].rightOption));
                QCOMPARE(taxisThat(picture, Waiting::Blocked), blocked.size());
                QCOMPARE(std::llround(row.cells[2].value), blocked.size());
            }
            QVERIFY(client == 8 && woken > 0);
        }
    }

    void thePermitsPictureAndKeyAreWhatTheCallsLeave() {
        const Lesson lesson = lessonWith(permitKeys);
        for (Variant variant = 0; variant < variants; ++variant) {
            const Attempt attempt(lesson.steps[0], variant);
            const Placeholders texts(lesson, lesson.steps[0], attempt.scenario());
            const Count permits = std::llround(texts.find("permits", {}).value().value);
            QVERIFY(pictureAfter(attempt, 0).permits == std::pair(Count{0}, permits));
            Count balance = permits;
            Count lowest = 0;
            Count played = 0;
            for (const Row& row : tableOf(attempt).rows) {
                balance += row.cells[0].id.endsWith(u"acquire") ? -1 : 1;
                lowest = std::min(lowest, balance);
                const Count free = std::max<Count>(balance, 0);
                const Snapshot picture = pictureAfter(attempt, ++played);
                QVERIFY(balance <= permits && picture.permits == std::pair(permits - free, permits));
                QCOMPARE(std::ranges::count(picture.taxis, Role::Processing, &TaxiView::role), permits - free);
                QCOMPARE(taxisThat(picture, Waiting::ForPermit), free - balance);
                QCOMPARE(std::llround(row.cells[1].value), free);
                QCOMPARE(std::llround(row.cells[2].value), free - balance);
            }
            QVERIFY(played == 6 && lowest < 0);
        }
    }

    void theStatesPictureAndKeyFollowTheRank() {
        const Lesson lesson = lessonWith(stateKeys);
        const QStringList roles{"role.leader", "role.follower", "role.processing"};
        for (Variant variant = 0; variant < variants; ++variant) {
            const Attempt attempt(lesson.steps[0], variant);
            QList<WorkerId> rank{1, 2, 3};
            Count played = 0;
            bool hadNoLeader = false;
            for (const Row& row : tableOf(attempt).rows) {
                if (row.cells[0].id == u"event.take") {
                    rank.removeFirst();
                } else if (row.cells[0].id == u"event.done") {
                    rank << static_cast<WorkerId>(row.facts["taxi"].value);
                }
                hadNoLeader = hadNoLeader || rank.isEmpty();
                const Snapshot picture = pictureAfter(attempt, played++);
                QCOMPARE(picture.waiting, 0);
                for (WorkerId id = 1; id <= 3; ++id) {
                    const QString& role = roles[rank.contains(id) ? std::min<qsizetype>(rank.indexOf(id), 1) : 2];
                    QCOMPARE(row.cells[id].isAsked() ? row.cells[id].rightOption : row.cells[id].id, role);
                    QCOMPARE(roles[static_cast<int>(picture.taxi(id)->role)], role);
                }
            }
            QVERIFY(played == 6 && hadNoLeader);
        }
    }

    void variantsDifferAndAreWorthTheSame() {
        for (const char* keys : {listKeys, permitKeys, stateKeys}) {
            const Lesson lesson = lessonWith(keys);
            const Attempt own(lesson.steps[0]);
            QSet<QString> scripts;
            for (Variant variant = 1; variant < variants; ++variant) {
                const Attempt blank(lesson.steps[0], variant);
                scripts << scriptOf(blank);
                QCOMPARE(Attempt(lesson.steps[0], variant, keyOf(blank)).assessment().points,
                         own.assessment().mostPoints);
            }
            QVERIFY2(scripts.size() >= 8, keys);
        }
    }

    void withAnyStartThePermitsSufficeForAClass() {
        const Lesson lesson = lessonWith(QByteArray(permitKeys) + "vary_start = true\n");
        QSet<QString> keys;
        for (Variant variant = 1; variant < variants; ++variant) {
            const Attempt attempt(lesson.steps[0], variant);
            const Placeholders texts(lesson, lesson.steps[0], attempt.scenario());
            const double permits = texts.find("permits", {}).value().value;
            double balance = permits - texts.find("taken", {}).value().value;
            QVERIFY(balance >= 0);
            for (const Row& row : tableOf(attempt).rows) {
                balance += row.cells[0].id.endsWith(u"acquire") ? -1 : 1;
                QVERIFY(balance <= permits && row.cells[1].value - row.cells[2].value == balance);
            }
            keys << keyOf(attempt).values().join(u' ');
        }
        QVERIFY2(keys.size() >= 40, qPrintable(QString::number(keys.size())));
    }

    void withAnyStartTheStatesSufficeForAClass() {
        const Lesson lesson = lessonWith(QByteArray(stateKeys) + "vary_start = true\n");
        QSet<QString> keys;
        for (Variant variant = 1; variant < variants; ++variant) {
            const Attempt attempt(lesson.steps[0], variant);
            const std::vector<Row>& rows = tableOf(attempt).rows;
            QList<WorkerId> rank; // As a student reads it off the first row.
            for (const char* role : {"role.leader", "role.follower"}) {
                for (WorkerId id = 1; id <= 3; ++id) {
                    rank << QList<WorkerId>(rows[0].cells[id].id == role ? 1 : 0, id);
                }
            }
            for (const Row& row : std::span(rows).subspan(1)) {
                row.cells[0].id == u"event.take" ? rank.removeFirst()
                                                 : rank.append(static_cast<WorkerId>(row.facts["taxi"].value));
                for (WorkerId id = 1; id <= 3; ++id) {
                    const char* waiting = rank.value(0) == id ? "role.leader" : "role.follower";
                    QCOMPARE(row.cells[id].rightOption, rank.contains(id) ? waiting : "role.processing");
                }
            }
            QCOMPARE(rows.size(), 6U);
            keys << keyOf(attempt).values().join(u' ');
        }
        QVERIFY2(keys.size() >= 60, qPrintable(QString::number(keys.size())));
    }

    void aCodeKeepsItsRows() {
        QStringList scripts;
        for (const char* keys : {listKeys, permitKeys, stateKeys}) {
            const Lesson lesson = lessonWith(keys);
            scripts << scriptOf(Attempt(lesson.steps[0], parseVariantCode("H0VVD").value()));
        }
        QCOMPARE(scripts, QStringList({"RPUSH 7066|RPUSH 7067|LPOP|BLPOP 0|BLPOP 0|BLPOP 0|RPUSH 7068|LPOP",
                                       "acquire|acquire|release|acquire|release|release",
                                       "start0|take1|take2|take3|done2|take2"}));
    }

    /// A review stores a variant for any exercise.
    void answersFromBeforeATableVariedKeepTheirMarks() {
        for (const char* keys : {listKeys, permitKeys, stateKeys}) {
            const Lesson before = lessonWith(keys, false);
            const Lesson after = lessonWith(keys);
            const Attempt reviewed(before.steps[0], 77);
            QCOMPARE(scriptOf(reviewed), scriptOf(Attempt(before.steps[0])));
            const Attempt reopened(after.steps[0], 77, keyOf(reviewed));
            QCOMPARE(scriptOf(reopened), scriptOf(reviewed));
            QCOMPARE(reopened.assessment().status, AnswerStatus::Solved);
        }
    }
};

const bool playedTablesTest = registered<PlayedTablesTest>();

} // namespace ql::test

#include "played_tables_test.moc"
