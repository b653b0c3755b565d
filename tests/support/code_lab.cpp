#include "tests/support/code_lab.h"

#include "core/course/code_tasks.h"
#include "core/course/lesson_file.h"
#include "core/files/text_file.h"

namespace ql::test {

const QMap<QString, lab::Task>& courseTasks() {
    static const QMap<QString, lab::Task> tasks = codeTasksOf(readCourse(QUEUELAB_SOURCE_DIR "/lessons"));
    return tasks;
}

QList<SampleProgram> samplePrograms() {
    QList<SampleProgram> programs;
    for (const lab::Task& task : courseTasks()) {
        const QString all = readTextFile(QUEUELAB_SOURCE_DIR "/tests/core/verdicts/programs/" + task.name + ".txt");
        for (const QString& entry : all.split("### ").mid(1)) {
            const QStringList heading = entry.section(u'\n', 0, 0).split(u' ');
            const bool isRight = heading.front() == u"pass";
            programs.append({task.name, heading.back(), isRight ? QStringList() : heading.front().split(u'|'),
                             isRight || heading[1] == u"-" ? QString() : heading[1], entry.section(u'\n', 1)});
        }
        programs.append({task.name, "solution", {}, {}, task.solution});
    }
    return programs;
}

QString verdictOf(const lab::CheckResult& result) {
    return result.failure.finding ? toQString(lab::faultOf(result.failure.finding->symptom)) : "pass";
}

} // namespace ql::test
