#pragma once

#include "ui/theme/theme.h"

#include <QPlainTextEdit>

#include <functional>

namespace ql {

/// An editor for Python. Tab indents, except after Escape or when Tab has just brought the focus here.
/// `setPlainText` loads code of any size, with nothing to undo.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Where a thread stands.
    struct Marker {
        int line = 0;
        QString label;
        Tone tone;
        bool isCurrent = false;
    };

    static constexpr int mostCharacters = 100'000;
    static constexpr int indentWidth = 4;

    explicit CodeEditor(QWidget* parent = nullptr);

    /// Exactly, whereas `toPlainText` turns no-break spaces into spaces.
    [[nodiscard]] QString code() const;
    /// As one edit, which can be undone.
    void replaceCode(const QString& text);

    /// Lines count from 1, and 0 clears the mark. So does the next edit.
    void setErrorLine(int line);
    [[nodiscard]] int errorLine() const { return errorLine_; }
    /// The next edit clears them.
    void setMarkers(const QList<Marker>& shown);
    [[nodiscard]] const QList<Marker>& markers() const { return markers_; }

signals:
    /// Ctrl+Enter.
    void runWanted();
    /// Ctrl+Shift+Enter.
    void checkWanted();
    /// An edit would have passed `mostCharacters`, and was not made.
    void refused(const QString& sentence);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // Editing, in code_editor.cpp.
    [[nodiscard]] bool edit(const QKeyEvent& key);
    [[nodiscard]] bool admits(qsizetype growth);
    void insert(const QString& text);
    void changeLines(const std::function<void(QStringList& lines)>& change);
    void breakLine();
    [[nodiscard]] bool eraseIndent();

    // What is drawn around the code, in code_editor_marks.cpp.
    void setUpMarks();
    void reveal(int line);
    void placeGutter();
    void paintGutter();
    void paintMarkers(QPainter& painter, const QTextBlock& line, const QRectF& row) const;
    void forEachVisibleLine(const std::function<void(const QTextBlock& line, const QRectF& row)>& visit) const;
    /// An invalid colour where the line is not marked.
    [[nodiscard]] Tone toneOf(const QTextBlock& line) const;

    QWidget* gutter_;
    bool tabLeaves_ = false;
    int errorLine_ = 0;
    QList<Marker> markers_;
    /// The code that the marks are about. Qt reports new colours as a change of text too.
    QString markedCode_;
};

} // namespace ql
