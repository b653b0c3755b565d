#include "ui/course/own_lessons.h"

#include "core/course/lesson_file.h"
#include "ui/window/preferences.h"

#include <QDir>

namespace ql {

namespace {

bool isOnlyAboutWords(const Problem& problem) {
    using Kind = Problem::Kind;
    return problem.kind == Kind::MissingText || problem.kind == Kind::UnusedText || problem.kind == Kind::UnknownName ||
           problem.kind == Kind::UnmetExpectation;
}

} // namespace

OwnLessons::OwnLessons() : folders_(preferences::lessonFolders()) {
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
            if (opened_.contains(folder)) {
                read(folder);
            }
        }
    });
}

QString OwnLessons::open(const QString& folder) {
    const QDir chosen(QDir(folder).absolutePath());
    if (!folders_.contains(chosen.path())) {
        for (const QString& other : QStringList(folders_)) { // The name is the id, so there can be only one.
            if (QDir(other).dirName() == chosen.dirName()) {
                forget(other);
            }
        }
        folders_ << chosen.path();
        preferences::rememberLessonFolders(folders_);
    }
    return read(chosen.path());
}

void OwnLessons::openAll() {
    for (const QString& folder : QStringList(folders_)) {
        if (!opened_.contains(folder) && QDir(folder).exists("lesson.toml")) {
            read(folder);
        }
    }
}

void OwnLessons::forget(const QString& folder) {
    opened_.remove(folder);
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

QString OwnLessons::read(const QString& folder) {
    // Afresh each time, as a file that an editor has replaced is no longer watched.
    QStringList paths{folder};
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.toml", "*.md", "*.py"}, QDir::Files | QDir::NoSymLinks)) {
        paths << file.filePath();
    }
    watcher_.removePaths(paths);
    watcher_.addPaths(paths);

    QString id;
    try {
        const Lesson lesson = readOwnLesson(folder);
        opened_[folder] = checkLesson(lesson);
        if (std::ranges::all_of(opened_[folder], isOnlyAboutWords)) {
            id = lesson.id;
            emit lessonRead(lesson);
        }
    } catch (const InputError& error) {
        opened_[folder] = {error.problem()};
    }
    emit changed();
    return id;
}

} // namespace ql
