#pragma once

#include "core/course/lesson.h"
#include "core/model/problem.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <memory>

namespace ql {

/// A teacher's lesson folders and a student's lesson files, read again whenever a file in them is saved. None is read
/// before it is asked for, so that no lesson can stop the application from starting. Reading and checking run on
/// another thread.
class OwnLessons : public QObject {
    Q_OBJECT

public:
    /// A long check shows its progress over `window`.
    explicit OwnLessons(QWidget* window);

    /// Where the lessons are kept that were made in the window, or came as a file.
    static QString home();
    /// The title of one that is kept there, or else the name of its folder. It checks nothing.
    static QString titleOf(const QString& folder);

    /// Those opened before, on earlier days too.
    [[nodiscard]] const QStringList& folders() const { return folders_; }
    /// Of the one with that name, or empty.
    [[nodiscard]] QString pathOf(const QString& name) const;
    /// Lists it and reads it, but does not show it.
    void add(const QString& folder);
    /// Leads to `lessonOpened`, unless the lesson has a problem that leaves nothing to show.
    void open(const QString& folder);
    /// Calls `then` once all are open, unless the user cancels.
    void openAll(const std::function<void()>& then);
    void forget(const QString& folder);

    /// What is wrong with the open lessons, each with its file and line.
    [[nodiscard]] std::vector<Problem> problems() const;

signals:
    /// It is sound enough to show.
    void lessonRead(const ql::Lesson& lesson);
    void lessonOpened(const QString& id);
    void lessonForgotten(const QString& folder);
    void changed();

private:
    struct Reading;

    void read(const QString& folder, const std::function<void()>& then = [] {});
    void outdate(const QString& folder);
    void watch(const QString& folder);
    void take(const QString& folder, const Reading& reading);

    QWidget* window_;
    QStringList folders_;
    QMap<QString, std::vector<Problem>> opened_;
    /// The latest of each folder.
    QMap<QString, std::shared_ptr<Reading>> readings_;
    QString folderToShow_;
    QFileSystemWatcher watcher_;
    QStringList edited_;
    /// An editor saves in several steps.
    QTimer settling_;
};

} // namespace ql
