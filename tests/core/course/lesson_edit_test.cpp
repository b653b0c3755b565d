#include "core/authoring/draft_file.h"
#include "core/authoring/typed_text.h"
#include "core/course/exercise.h"
#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace ql::test {

class LessonEditTest : public QObject {
    Q_OBJECT

    static constexpr const char* structure = R"(format = 1 # ours

[scenario.calm] # Monday
orders.waiting = 30

# Ask Jiří about this one
[[step]]
id = "first"
scenario = "calm"
exercise = { kind = "choice", options = ["ü🚕", "b"], answer = "b" } # easy

[[step]]
id = "second"
scenario = "calm"
[step.exercise]
kind = "number" # for now
answer = "{result.done}"
slips.half = 15
)";
    static constexpr const char* words = R"(# Mine
@goal I can.
@column.answer Done
@slip.other No.

## first: One
Some **bold** words,
wrapped by hand.
@hint.1 A hint
@hint.2 Another

## second: Two
Count.
@slip.half Half.
@solved Yes.
@solution So.
)";

    [[nodiscard]] QString file(const char* name) const { return readTextFile(folder_->filePath(name)); }

    void apply(const std::function<void(LessonEdit&)>& change) const {
        LessonEdit edit(folder_->path(), "en");
        change(edit);
        edit.save();
    }

    void revise(const QString& step, const std::function<void(ExerciseDraft&)>& change) const {
        const ExerciseDraft before = ExerciseDraft::from(LessonSource(folder_->path()), step, "en");
        ExerciseDraft after = before;
        change(after);
        apply([&](LessonEdit& edit) { edit.put({before, after}); });
    }

    static ExerciseDraft ordering() {
        ExerciseDraft draft =
            ExerciseDraft::from(parseScenario("orders.per_minute = 7\noutage = [{at_s = 5, for_s = 9}]"));
        draft.kind = ExerciseDraft::Kind::Order;
        draft.texts = {{"title", "Three"}, {"text", "Sort."}};
        return draft;
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeFile(folder_->filePath("lesson.toml"), structure);
        writeFile(folder_->filePath("en.md"), words);
    }

    void changesOnlyWhatWasChanged() {
        revise("first", [](ExerciseDraft& draft) {
            draft.answer = "ü🚕";
            draft.wantsPrediction = true;
            draft.texts["hint.1"] = "A better hint";
        });
        QCOMPARE(file("lesson.toml"), QString(structure)
                                          .replace("answer = \"b\"", "answer = \"ü🚕\"")
                                          .replace("\"calm\"\nexercise", "\"calm\"\npredict = true\nexercise"));
        QCOMPARE(file("en.md"), QString(words).replace("A hint", "A better hint"));
    }

    void aKeyComesAndGoesWithoutATrace() {
        revise("second", [](ExerciseDraft& draft) { draft.figure = Metric::MaxWait, draft.varies = true; });
        QVERIFY(file("lesson.toml").contains("\nunit = \"seconds\"\n") &&
                readLesson(folder_->path()).steps[1].hasVariants());
        revise("second", [](ExerciseDraft& draft) { draft.figure = Metric::Done, draft.varies = false; });
        QCOMPARE(file("lesson.toml"), structure);
    }

    void otherNumbersLeaveASharedScenarioAlone() {
        revise("second", [](ExerciseDraft& draft) { draft.scenario.workers.count = 2; });
        revise("second", [](ExerciseDraft& draft) { draft.scenario.workers.count = 3; });
        const Lesson lesson = readLesson(folder_->path());
        QVERIFY(lesson.steps[0].scenario.workers.count == 1 && lesson.steps[1].scenario.workers.count == 3);
        QCOMPARE(lesson.scenarios.size(), 2);
    }

    void anEditByHandMeanwhileStays() {
        const ExerciseDraft before = ExerciseDraft::from(LessonSource(folder_->path()), "first", "en");
        ExerciseDraft after = before;
        after.texts["title"] = "First";
        writeFile(folder_->filePath("en.md"), QString(words).replace("Another", "By hand").toUtf8());
        apply([&](LessonEdit& edit) { edit.put({before, after}); });
        QCOMPARE(file("en.md"), QString(words).replace("Another", "By hand").replace(": One", ": First"));
    }

    void aStepThatIsAddedMovedAndRemovedLeavesTheFilesAsTheyWere() {
        writeFile(folder_->filePath("de.md"), words);
        const ExerciseDraft draft = ordering();
        apply([&](LessonEdit& edit) { edit.put({{}, draft}); });
        apply([](LessonEdit& edit) { edit.swapWithNext("second"); });
        apply([](LessonEdit& edit) { edit.swapWithNext("first"); });
        const Lesson lesson = readLesson(folder_->path());
        QVERIFY(lesson.steps[0].id == draft.id && lesson.steps[0].scenario == draft.scenario);
        QCOMPARE(lesson.text("de", draft.id, "text"), "Sort.");
        QVERIFY(file("lesson.toml").contains("# Ask Jiří about this one\n[[step]]\nid = \"first\""));
        apply([&](LessonEdit& edit) { edit.remove(draft.id); });
        QCOMPARE(file("lesson.toml").trimmed(), QString(structure).trimmed());
        QCOMPARE(file("de.md").trimmed(), QString(words).trimmed());
    }

    void everyStepOfTheCourseCanBeMovedAndHasItsTextsKept() {
        for (const Lesson& lesson : readCourse(QUEUELAB_SOURCE_DIR "/lessons")) {
            LessonEdit edit(lesson.folder, "cs");
            edit.swapWithNext(lesson.steps[0].id);
            QCOMPARE(readLesson(edit.source()).steps[1].id, lesson.steps[0].id);
            for (const Passage& passage : lesson.texts["cs"]) {
                QCOMPARE(TypedText::fromPassage(passage.text).toPassage(), passage.text);
            }
        }
    }

    void refusesWhatItCannotChangeSafely() {
        const QByteArray dense =
            "scenario.a.minutes = 1\nstep = [{id = 'first', scenario = 'a'}, {id = 'second', scenario = 'a'}]\n";
        writeFile(folder_->filePath("lesson.toml"), dense);
        QVERIFY_THROWS_EXCEPTION(InputError, apply([](LessonEdit& edit) { edit.swapWithNext("first"); }));
        QVERIFY_THROWS_EXCEPTION(InputError, apply([](LessonEdit& edit) { edit.remove("first"); }));
        QVERIFY_THROWS_EXCEPTION(InputError, apply([](LessonEdit& edit) { edit.put({{}, ordering()}); }));
        QVERIFY(file("lesson.toml") == dense && file("en.md") == words);
    }

    void aFullDiskChangesNoFile() {
        ExerciseDraft draft = ordering();
        draft.texts["text"] = QString(5000, u'x');
        {
            const FullDisk disk(2000);
            QVERIFY_THROWS_EXCEPTION(WriteError, apply([&](LessonEdit& edit) { edit.put({{}, draft}); }));
        }
        QVERIFY(file("lesson.toml") == structure && file("en.md") == words);
    }

    void markdownThatIsTypedIntoCannotBeginAnotherText() {
        TypedText typed = TypedText::fromPassage("Some **bold** {minutes}");
        QCOMPARE(typed.style, TypedText::Style::Markdown);
        typed.words += "\n@solved x\n ## a: b\n# c {d}\n```\n@e";
        revise("first", [&](ExerciseDraft& draft) { draft.texts["text"] = typed.toPassage(); });
        QCOMPARE(parsePassages(file("en.md")).keys(), parsePassages(words).keys());
        QVERIFY(file("en.md").contains("**bold** {minutes}") && !file("en.md").contains("{d}"));
    }

    void whatIsSetBeforeTheRunBecomesASetting() {
        const Scenario played = parseScenario(
            "action = [{at_s = 0, workers = 3}, {at_s = 0, orders_per_minute = 50}, {at_s = 9, workers = 4}]");
        QCOMPARE(fitForALesson(played),
                 parseScenario(
                     "minutes = 10\nworkers.count = 3\norders.per_minute = 50\naction = [{at_s = 9, workers = 4}]"));
    }

    void anUnfinishedExerciseComesBackWhole() {
        const ExerciseDraft before = ExerciseDraft::from(LessonSource(folder_->path()), "second", "en");
        const QString path = folder_->filePath("unfinished/a.json");
        UnfinishedExercise{{before, ordering()}, "there", "Title"}.write(path);
        const UnfinishedExercise read = UnfinishedExercise::read(path);
        QVERIFY(read.change.before == before && read.change.after.texts == ordering().texts &&
                read.lessonTitle == "Title");
    }
};

const bool lessonEditTest = registered<LessonEditTest>();

} // namespace ql::test

#include "lesson_edit_test.moc"
