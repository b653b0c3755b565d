#include "core/teaching/class_marks.h"

#include "core/teaching/school_class.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <atomic>

namespace ql {

namespace {

using Remark = ClassMarks::Remark;

struct MarkedFile {
    ClassMarks::Student student;
    QStringList lessons = {};
    std::optional<Problem> problem = std::nullopt;
};

QString tidyName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).simplified().left(100);
}

QByteArray fingerprintOf(const std::vector<MarkedExercise>& exercises, const std::vector<WorkMarks>& work) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0); // The teacher's notes keep it.
    for (std::size_t index = 0; index < work.size(); ++index) {
        if (const StepRecord& record = work[index].record; work[index].isTried) {
            stream << exercises[index].id() << record.allWork() << record.code.value_or(QString()) << record.hints
                   << work[index].hasOpenedSolution;
        }
    }
    return bytes.isEmpty() ? bytes : QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

MarkedFile markFile(const HandInFile& listed, const std::vector<MarkedExercise>& exercises,
                    const EarlierExercises& earlier, const std::function<void()>& allowCancelling) {
    MarkedFile file;
    ClassMarks::Student& student = file.student;
    student.file = listed.name;
    try {
        const Progress progress = Progress::fromHandIn(listed.read());
        const std::optional<MoodleParticipant> participant = moodleParticipantOf(listed.name);
        student.nameInFile = tidyName(progress.name());
        student.name = participant ? tidyName(participant->name) : student.nameInFile;
        student.moodleId = participant ? participant->id : QString();
        student.language = progress.language();
        file.lessons = progress.lessonIds();
        for (const MarkedExercise& exercise : exercises) {
            student.work.push_back(markVersions(exercise, progress, earlier, allowCancelling));
        }
        student.fingerprint = fingerprintOf(exercises, student.work);
    } catch (const InputError& error) {
        file.problem = error.problem();
    }
    return file;
}

/// A browser calls the second download "name (1).zip".
QString keyOfSource(const QString& source) {
    static const QRegularExpression copyNumber(R"(( ?\(\d+\))?\.zip$)", QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(source).canonicalFilePath().remove(copyNumber);
}

void collect(std::vector<MarkedFile>& files, ClassMarks& marks) {
    QHash<std::pair<QString, QByteArray>, QString> fileWithContents;
    QHash<QString, QString> fileOfPerson;
    for (MarkedFile& file : files) {
        ClassMarks::Student& student = file.student;
        if (file.problem) {
            marks.remarks.push_back({student.file, Remark::Kind::Unread, {}, *file.problem});
            continue;
        }
        // Moodle's id is for one assignment alone, so the zip may be renamed, moved or unpacked.
        student.key = (student.moodleId.isEmpty() ? marks.key : student.moodleId) + u'\n' + nameKey(student.name);
        QString& original = fileWithContents[{student.key, student.fingerprint}];
        if (!original.isEmpty()) {
            marks.remarks.push_back({student.file, Remark::Kind::Repeated, original});
            continue;
        }
        original = student.file;
        // It may be a second try or a namesake. Only the teacher knows, so both are marked.
        if (const QString other = std::exchange(fileOfPerson[student.key], student.file); !other.isEmpty()) {
            marks.remarks.push_back({student.file, Remark::Kind::SameName, other});
            student.key += u'\n' + student.file;
        }
        for (const QString& id : std::as_const(file.lessons)) {
            if (std::ranges::count(std::as_const(marks.lessons), id, &Lesson::id) == 0) {
                marks.remarks.push_back({student.file, Remark::Kind::UnknownLesson, id.left(100)});
            }
        }
        marks.students.push_back(std::move(student));
    }
}

void dropUntouchedLessons(ClassMarks& marks) {
    QSet<const Lesson*> touched;
    for (const ClassMarks::Student& student : marks.students) {
        for (std::size_t index = 0; index < student.work.size(); ++index) {
            touched << (student.work[index].isTried ? marks.exercises[index].lesson : nullptr);
        }
    }
    const auto keepTouched = [&](auto& items) {
        std::remove_reference_t<decltype(items)> kept;
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (touched.contains(marks.exercises[index].lesson)) {
                kept.push_back(std::move(items[index]));
            }
        }
        items = std::move(kept);
    };
    for (ClassMarks::Student& student : marks.students) {
        keepTouched(student.work);
    }
    keepTouched(marks.exercises);
}

} // namespace

ClassMarks markClass(const QString& source, const QList<Lesson>& lessons, const JobReport& report,
                     const LessonVersions& versions) {
    const std::vector<HandInFile> listed = listHandIns(source);
    ClassMarks marks{keyOfSource(source), lessons, exercisesToMark(lessons), {}, {}};
    for (const Lesson& lesson : lessons) {
        if (lesson.isOwn()) {
            marks.earlierLessons << versions.of(lesson.id, report);
        }
    }
    EarlierExercises earlier;
    for (const MarkedExercise& exercise : exercisesToMark(marks.earlierLessons)) {
        earlier.insert({exercise.id(), exercise.step->version}, exercise);
    }
    std::vector<MarkedFile> files(listed.size());
    std::atomic<Count> done = 0;
    forEachInParallel(std::ssize(listed), report, [&](Count index) {
        files.begin()[index] =
            markFile(listed.begin()[index], marks.exercises, earlier, [&] { report(done, std::ssize(listed)); });
        ++done;
    });
    collect(files, marks);
    dropUntouchedLessons(marks);
    std::ranges::stable_sort(marks.remarks, {}, &Remark::file);
    const QCollator alphabet{QLocale()};
    std::ranges::stable_sort(marks.students, [&](const auto& a, const auto& b) { return alphabet(a.name, b.name); });
    return marks;
}

} // namespace ql
