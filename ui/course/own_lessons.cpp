#include "ui/course/own_lessons.h"

#include "core/course/lesson_file.h"
#include "ui/preferences/preferences.h"
#include "ui/preferences/stored_notes.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/widgets/job_dialog.h"

#include <QDir>

#include <atomic>

namespace ql {

namespace {

bool isOnlyAboutWords(const Problem& problem) {
    using Kind = Problem::Kind;
    return problem.kind == Kind::MissingText || problem.kind == Kind::UnusedText || problem.kind == Kind::UnknownName ||
           problem.kind == Kind::UnmetExpectation || problem.kind == Kind::NeverPauses || problem.isNotice();
}

/// The copy of a lesson's file is named after the lesson.
QString nameOfLessonAt(const QString& path) {
    return isLessonPack(path) ? QFileInfo(path).completeBaseName() : QDir(path).dirName();
}

} // namespace

struct OwnLessons::Reading {
    std::atomic<bool> isOutdated = false;
    std::optional<Lesson> lesson;
    std::vector<Problem> problems;
    LessonVersions versions = storedVersions();

    void readAndCheck(const QString& folder, const JobReport& report) {
        const JobReport whileWanted = [&](Count done, Count total) {
            report(done, total);
            if (isOutdated) {
                throw Cancelled();
            }
        };
        try {
            const LessonSource source(folder);
            lesson = readOwnLesson(source, whileWanted);
            problems = checkLesson(*lesson, whileWanted);
            if (std::ranges::all_of(problems, isOnlyAboutWords)) {
                versions.keep(source, *lesson);
            }
        } catch (const InputError& error) {
            lesson.reset();
            problems = {error.problem()};
        }
    }
};

OwnLessons::OwnLessons(QWidget* window) : window_(window), folders_(preferences::lessonFolders()) {
    settling_.setSingleShot(true);
    settling_.setInterval(80);
    const auto noteEdit = [this](const QString& folder) {
        edited_ << folder;
        settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, noteEdit);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this,
            [noteEdit](const QString& file) { noteEdit(QFileInfo(file).path()); });
    connect(&settling_, &QTimer::timeout, this, [this] {
        edited_.removeDuplicates();
        for (const QString& folder : std::exchange(edited_, {})) {
            if (readings_.contains(folder)) {
                read(folder);
            }
        }
    });
}

QString OwnLessons::home() {
    return QFileInfo(preferences::profileFolder()).dir().filePath("lessons");
}

QString OwnLessons::titleOf(const QString& folder) {
    try {
        if (folder.startsWith(home() + u'/')) { // Elsewhere, a folder might hang.
            const LessonSource source(folder);
            for (const QString& name :
                 QStringList{QLatin1String(currentLanguage().code) + ".md"} + source.fileNames()) {
                if (name.endsWith(u".md") && !name.startsWith(u"guide.") && source.has(name)) {
                    return parsePassages(source.read(name)).value({QString(), "title"}, {nameOfLessonAt(folder)}).text;
                }
            }
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is reported when the lesson is opened.
    }
    return nameOfLessonAt(folder);
}

QString OwnLessons::pathOf(const QString& name) const {
    const auto found = std::ranges::find(folders_, name, nameOfLessonAt);
    return found != folders_.end() ? *found : QString();
}

void OwnLessons::add(const QString& folder) {
    const QString path = QDir(folder).absolutePath();
    if (!folders_.contains(path)) {
        if (const QString other = pathOf(nameOfLessonAt(path)); !other.isEmpty()) {
            forget(other); // The name is the id, so there can be only one.
        }
        folders_ << path;
        preferences::rememberLessonFolders(folders_);
    }
    read(path);
}

void OwnLessons::open(const QString& folder) {
    folderToShow_ = QDir(folder).absolutePath();
    add(folder);
}

void OwnLessons::openAll(const std::function<void()>& then) {
    const auto unread = std::ranges::find_if(std::as_const(folders_), [this](const QString& folder) {
        return !opened_.contains(folder) && isLessonPath(folder) && QFileInfo::exists(folder);
    });
    if (unread == folders_.cend()) {
        then();
    } else {
        read(*unread, [this, then] { openAll(then); });
    }
}

void OwnLessons::forget(const QString& folder) {
    opened_.remove(folder);
    outdate(folder);
    emit lessonForgotten(folder);
    folders_.removeAll(QString(folder));
    preferences::rememberLessonFolders(folders_);
    emit changed();
}

std::vector<Problem> OwnLessons::problems() const {
    std::vector<Problem> all;
    for (const std::vector<Problem>& some : opened_) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void OwnLessons::read(const QString& folder, const std::function<void()>& then) {
    if (!isLessonPack(folder)) {
        watch(folder);
    }
    outdate(folder);
    const auto reading = readings_[folder] = std::make_shared<Reading>();
    runQuickJob(
        window_, Text::tr("Checking the lesson %1").arg(nameOfLessonAt(folder)),
        [reading, folder](const JobReport& report) { reading->readAndCheck(folder, report); },
        [this, reading, folder, then] {
            if (!reading->isOutdated) {
                take(folder, *reading);
                then();
            }
        });
}

void OwnLessons::outdate(const QString& folder) {
    if (const auto reading = readings_.take(folder)) {
        reading->isOutdated = true;
    }
}

void OwnLessons::watch(const QString& folder) {
    // Afresh each time, as a file that an editor has replaced is no longer watched.
    QStringList paths{folder};
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.toml", "*.md", "*.py"}, QDir::Files | QDir::NoSymLinks)) {
        paths << file.filePath();
    }
    watcher_.removePaths(paths);
    watcher_.addPaths(paths);
}

void OwnLessons::take(const QString& folder, const Reading& reading) {
    opened_[folder] = reading.problems;
    const bool isToShow = folder == folderToShow_;
    if (isToShow) {
        folderToShow_.clear();
    }
    if (reading.lesson && std::ranges::all_of(reading.problems, isOnlyAboutWords)) {
        emit lessonRead(*reading.lesson);
        if (isToShow) {
            emit lessonOpened(reading.lesson->id);
        }
    }
    emit changed();
}

} // namespace ql
