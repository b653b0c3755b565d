#pragma once

#include "tests/support/suite.h"
#include "ui/stage/stage_view.h"
#include "ui/text/language.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace ql::test {

/// The real window, and the clicks and keys of a user. Whatever is not there to use throws.
class AppDriver {
public:
    explicit AppDriver(const char* toml = nullptr, QSize size = {1440, 860}, const char* language = "en");

    template <class Widget = QWidget>
    Widget& find(const char* name = nullptr, QWidget* inside = nullptr) {
        for (Widget* widget :
             (inside != nullptr ? inside : window.get())->findChildren<Widget*>(QString::fromUtf8(name))) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error(std::string("Not on the screen: ") + (name != nullptr ? name : typeid(Widget).name()));
    }

    void click(const char* name, const char* inside = nullptr);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces a field's text.
    static void type(QWidget& field, const QString& text);
    /// Opens a button's menu and clicks the entry with that name or text.
    void choose(const char* button, const QString& entry);
    /// By way of the menu, if it is folded away.
    void openTab(const QString& text);
    void clickOnStage(QPointF stagePoint);
    void clickTaxi(WorkerId id);
    void dragTimelineTo(double seconds);
    /// Types a name in the temporary folder into the open file dialog, and returns its path.
    QString answerFileDialog(const QString& name);
    void playToTheEnd();
    /// Until the run and the stage rest.
    void settle();
    static void waitFor(const std::function<bool()>& condition);

    [[nodiscard]] const Snapshot& snapshot() const { return *window->runs().run.snapshot(); }
    [[nodiscard]] QString text(const char* label);
    StageView& stage() { return find<StageView>("stage"); }

    QTemporaryDir folder;
    Translator translator;
    std::unique_ptr<MainWindow> window;
};

QByteArray contentsOf(const QString& path);
/// As Poppler reads it, page breaks included.
QString textOfPdf(const QString& path);

} // namespace ql::test
