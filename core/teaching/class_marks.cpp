#include "core/teaching/class_marks.h"

#include "core/files/text_file.h"
#include "core/model/limits.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <atomic>
#include <filesystem>
#include <set>

namespace ql {

namespace {

using Remark = ClassMarks::Remark;

struct ListedFile {
    std::filesystem::path path;
    /// To show. It cannot be used to open the file.
    QString name;
    std::optional<Problem> problem = std::nullopt;
};

struct MarkedFile {
    ClassMarks::Student student;
    QSet<std::pair<std::size_t, QString>> slips = {};
    QStringList lessons = {};
    QByteArray fingerprint = {};
    std::optional<Problem> problem = std::nullopt;
};

/// The best of the variants counts, so that further practice never costs a mark.
void markStep(const Step& step, std::size_t index, const StepRecord& record, MarkedFile& file,
              const std::function<void()>& allowCancelling) {
    std::optional<int>& best = file.student.points[index];
    const auto mark = [&](Variant variant, const Answers& answers) {
        if (!answers.isEmpty()) {
            const Assessment assessment = Attempt(step, variant, answers).assessment();
            best = std::max(best.value_or(0), assessment.points);
            for (const QString& key : assessment.slips) {
                file.slips.insert({index, key});
            }
        }
    };
    mark(record.variant, record.answers);
    for (const Variant variant : record.earlier.keys()) {
        allowCancelling();
        mark(variant, record.earlier[variant]);
    }
    if (const auto& mistake = record.firstMistake; mistake && mistake->second != record.answers) {
        mark(mistake->first, mistake->second);
    }
}

MarkedFile markFile(const ListedFile& listed, const std::vector<ClassMarks::Exercise>& exercises,
                    const std::function<void()>& allowCancelling) {
    MarkedFile file{.student = {{}, listed.name}, .problem = listed.problem};
    if (file.problem) {
        return file;
    }
    const bool hasSuffix = listed.name.endsWith(QLatin1String(handInSuffix), Qt::CaseInsensitive);
    try {
        const Progress progress =
            Progress::fromHandIn(readListedFile(listed.path, hasSuffix ? Progress::mostBytes : limits::fileBytes));
        file.student.name = progress.name().normalized(QString::NormalizationForm_C).simplified().left(100);
        file.student.points.resize(exercises.size());
        file.lessons = progress.lessonIds();
        file.fingerprint = QCryptographicHash::hash(progress.toJson(), QCryptographicHash::Sha256);
        for (std::size_t index = 0; index < exercises.size(); ++index) {
            const auto& [lesson, step, points] = exercises[index];
            markStep(*step, index, progress.record({lesson->id, step->id}), file, allowCancelling);
        }
    } catch (const InputError& error) {
        file.problem = error.problem();
        if (!hasSuffix && error.problem().kind == Problem::Kind::TooLarge) {
            file.problem = {Problem::Kind::NotAHandIn};
        }
    }
    return file;
}

std::vector<ClassMarks::Exercise> exercisesOf(const QList<Lesson>& lessons) {
    std::vector<ClassMarks::Exercise> exercises;
    for (const Lesson& lesson : lessons) {
        for (const Step& step : lesson.steps) {
            if (const int points = step.isMarked() ? Attempt(step).assessment().mostPoints : 0; points > 0) {
                exercises.push_back({&lesson, &step, points});
            }
        }
    }
    return exercises;
}

/// Qt's own listing leaves out names that are not Unicode, so this asks the system.
std::vector<ListedFile> filesUnder(const QString& folder) {
    namespace fs = std::filesystem;
    static const QRegularExpression control(R"(\p{Cc})");
    if (!QFileInfo(folder).isDir()) {
        throw InputError({.kind = Problem::Kind::NotAFolder, .file = folder.toStdString()});
    }
    std::vector<ListedFile> files;
    std::set<fs::path> visited; // Links may lead in circles.
    for (std::vector<ListedFile> open{{QFileInfo(folder).filesystemFilePath(), {}}}; !open.empty();) {
        const ListedFile parent = std::move(open.back());
        open.pop_back();
        std::error_code error;
        if (!visited.insert(fs::canonical(parent.path, error)).second && !error) {
            continue;
        }
        for (fs::directory_iterator entry(parent.path, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            ListedFile file{entry->path(),
                            parent.name + QFileInfo(entry->path().filename()).filePath().replace(control, "\uFFFD")};
            if (std::error_code ignored; entry->is_directory(ignored)) {
                open.push_back({file.path, file.name + u'/'});
            } else { // Opening a pipe would wait for ever.
                file.problem =
                    entry->is_other(ignored) ? std::optional(Problem{Problem::Kind::NotAHandIn}) : std::nullopt;
                files.push_back(std::move(file));
            }
            if (std::ssize(files) > mostHandIns || std::ssize(visited) + std::ssize(open) > 10 * mostHandIns) {
                throw InputError({.kind = Problem::Kind::TooManyFiles,
                                  .found = std::to_string(mostHandIns),
                                  .file = folder.toStdString()});
            }
        }
        if (error) {
            files.push_back({parent.path, parent.name.isEmpty() ? folder : parent.name,
                             Problem{Problem::Kind::Unreadable, {}, error.message()}});
        }
    }
    // "Anna.queuelab" comes before its copy, "Anna (1).queuelab".
    std::ranges::sort(files, {}, [](const ListedFile& file) { return std::pair(file.name.size(), file.name); });
    return files;
}

void collect(std::vector<MarkedFile>& files, const QList<Lesson>& lessons, ClassMarks& marks) {
    QHash<QByteArray, QString> fileWithContents;
    QHash<QString, QString> fileWithName;
    std::map<std::pair<std::size_t, QString>, Count> slips;
    for (MarkedFile& file : files) {
        const QString& path = file.student.file;
        if (file.problem || fileWithContents.contains(file.fingerprint)) {
            marks.remarks.push_back({path, file.problem ? Remark::Kind::Unread : Remark::Kind::Repeated,
                                     fileWithContents.value(file.fingerprint), file.problem.value_or(Problem{})});
            continue;
        }
        fileWithContents[file.fingerprint] = path;
        // It may be a second try or a namesake. Only the teacher knows, so both are marked.
        if (const QString other = std::exchange(fileWithName[file.student.name.toCaseFolded()], path);
            !other.isEmpty()) {
            marks.remarks.push_back({path, Remark::Kind::SameName, other});
        }
        for (const QString& id : std::as_const(file.lessons)) {
            if (std::ranges::find(lessons, id, &Lesson::id) == lessons.end()) {
                marks.remarks.push_back({path, Remark::Kind::UnknownLesson, id.left(100)});
            }
        }
        for (const auto& slip : std::as_const(file.slips)) {
            ++slips[slip];
        }
        marks.students.push_back(std::move(file.student));
    }
    for (const auto& [slip, students] : slips) {
        marks.slips.push_back({slip.first, slip.second, students});
    }
}

void dropUntouchedLessons(ClassMarks& marks) {
    QSet<const Lesson*> touched;
    for (const ClassMarks::Student& student : marks.students) {
        for (std::size_t index = 0; index < student.points.size(); ++index) {
            touched << (student.points[index] ? marks.exercises[index].lesson : nullptr);
        }
    }
    for (auto index = std::ssize(marks.exercises) - 1; index >= 0; --index) {
        if (touched.contains(marks.exercises.begin()[index].lesson)) {
            continue;
        }
        marks.exercises.erase(marks.exercises.begin() + index);
        for (ClassMarks::Student& student : marks.students) {
            student.points.erase(student.points.begin() + index);
        }
        for (ClassMarks::Slip& slip : marks.slips) {
            slip.exercise -= std::cmp_greater(slip.exercise, index) ? 1 : 0;
        }
    }
}

} // namespace

ClassMarks markFolder(const QString& folder, const QList<Lesson>& lessons, const JobReport& report) {
    const std::vector<ListedFile> listed = filesUnder(folder);
    ClassMarks marks;
    marks.exercises = exercisesOf(lessons);
    std::vector<MarkedFile> files(listed.size());
    std::atomic<Count> done = 0;
    forEachInParallel(std::ssize(listed), report, [&](Count index) {
        files.begin()[index] =
            markFile(listed.begin()[index], marks.exercises, [&] { report(done, std::ssize(listed)); });
        ++done;
    });
    collect(files, lessons, marks);
    dropUntouchedLessons(marks);
    std::ranges::stable_sort(marks.slips, std::greater(), &ClassMarks::Slip::students);
    std::ranges::stable_sort(marks.remarks, {}, &Remark::file);
    const QCollator alphabet{QLocale()};
    std::ranges::stable_sort(marks.students, [&](const auto& a, const auto& b) { return alphabet(a.name, b.name); });
    return marks;
}

} // namespace ql
