#include "ui/course/lesson_files.h"

#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "ui/course/own_lessons.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QDir>

namespace ql {

namespace {

struct ReceivedLesson {
    LessonPack pack;
    std::optional<Problem> fault;

    void readAndCheck(const QString& path, const JobReport& report) {
        try {
            pack = LessonPack::read(path);
            const std::vector<Problem> problems = checkLesson(readLesson(LessonSource(path, pack), report), report);
            if (const auto first = std::ranges::find_if_not(problems, &Problem::isNotice); first != problems.end()) {
                fault = *first;
            }
        } catch (const InputError& error) {
            fault = error.problem();
        }
    }
};

/// Empty unless something would be replaced that is no earlier copy.
QString doubtAbout(const LessonPack& pack, const QString& listed) {
    if (QFileInfo(listed).isDir()) {
        return Text::tr("This lesson is on the start page already, from the folder %1. Use the file instead? The "
                        "folder stays as it is.")
            .arg(QDir::toNativeSeparators(listed));
    }
    try {
        return !listed.isEmpty() && LessonPack::read(listed).packedAt > pack.packedAt
                   ? Text::tr("You have a newer copy of this lesson. Use this older one instead?")
                   : QString();
    } catch (const InputError&) { // A copy that cannot be read is no loss.
        return {};
    }
}

void keepLesson(OwnLessons& own, const LessonPack& pack, QWidget* parent) {
    const QString name = pack.name + u'.' + LessonPack::suffix;
    try {
        FileBatch batch(OwnLessons::home());
        batch.add(name, pack.toJson());
        batch.commit();
        showToast(*parent, Text::tr("The lesson is saved, and stays on your start page."));
        own.open(QDir(OwnLessons::home()).filePath(name));
    } catch (const WriteError& error) {
        parts::tell(parent, Text::tr("The lesson was not opened."), problemText(error));
    } catch (const InputError& error) {
        parts::tell(parent, Text::tr("The lesson was not opened."), problemText(error.problem()));
    }
}

} // namespace

void receiveLesson(OwnLessons& own, const QString& path, QWidget* parent) {
    const auto received = std::make_shared<ReceivedLesson>();
    runQuickJob(
        parent, Text::tr("Checking the lesson %1").arg(QFileInfo(path).completeBaseName()),
        [received, path](const JobReport& report) { received->readAndCheck(path, report); },
        [&own, received, path, parent] {
            if (received->fault) {
                parts::tell(parent, Text::tr("The lesson was not opened."), problemText(path, *received->fault));
                return;
            }
            const auto keep = [&own, received, parent] { keepLesson(own, received->pack, parent); };
            const QString doubt = doubtAbout(received->pack, own.pathOf(received->pack.name));
            doubt.isEmpty() ? keep() : parts::confirm(parent, doubt, Text::tr("Use the file"), keep);
        });
}

} // namespace ql
