#pragma once

#include <QWidget>

#include <functional>

namespace ql {

struct FileType {
    QString description;
    /// Without the dot.
    QString suffix;
};

/// Asks for a file name, confirming before it replaces a file, and reports what `write` throws.
/// It says that the file was saved, unless `saved` is there to do that.
void askAndSave(QWidget* parent, const QString& suggestedName, const FileType& type,
                const std::function<void(const QString& path)>& write,
                const std::function<void(const QString& path)>& saved = {});
void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString& path)>& use);
void askAndOpen(QWidget* parent, const FileType& type, const std::function<void(const QString& path)>& open);

} // namespace ql
