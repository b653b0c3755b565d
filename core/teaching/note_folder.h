#pragma once

#include "core/files/output_file.h"
#include "core/model/problem.h"

#include <QJsonObject>
#include <QMap>
#include <QTimer>

namespace ql {

/// Where a teacher's points, comments and choices are kept: a small file of entries for each key.
class NoteFolder {
public:
    static constexpr int format = 1;

    struct Contents {
        QJsonObject entries = {};
        QString path = {};
        /// A file that is damaged, newer or unreadable. It stays untouched, and one beside it is used.
        std::optional<Problem> damage = std::nullopt;
    };

    explicit NoteFolder(QString folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Contents read(const QString& key) const;
    /// Keeps the other entries, which a second window may have saved. A null removes one. Throws `WriteError`.
    void change(const QString& key, const QJsonObject& changes) const;

private:
    [[nodiscard]] QString stemOf(const QString& key) const;

    QString folder_;
};

/// Saves changes a moment after they are made, and again and again until that works.
class NoteSaver : public QObject {
public:
    /// `tried` is called after each try.
    NoteSaver(NoteFolder folder, std::function<void()> tried);

    void change(const QString& key, const QJsonObject& changes);
    /// Tries now. Returns whether everything is saved.
    bool flush();
    [[nodiscard]] const std::optional<WriteError>& error() const { return error_; }

private:
    NoteFolder folder_;
    std::function<void()> tried_;
    QMap<QString, QJsonObject> pending_;
    std::optional<WriteError> error_;
    QTimer timer_;
};

} // namespace ql
