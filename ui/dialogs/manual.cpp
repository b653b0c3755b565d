#include "ui/dialogs/manual.h"

#include "core/files/text_file.h"
#include "ui/events/on_event.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QPainter>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace ql {

namespace {

QString manualStyle() {
    const Theme& theme = Theme::current();
    return QString("<style>p, ul, ol, pre, table { margin-top: 0; margin-bottom: %1px } li { margin-bottom: %2px }"
                   "h2, h3 { margin-top: %3px; margin-bottom: %1px } ul, ol { -qt-list-indent: 0; margin-left: %3px }"
                   "table { border-collapse: collapse; margin-top: %1px } th, td { border: 1px solid %4; padding: %2px "
                   "%1px }"
                   "th { text-align: left } th, pre { background-color: %5 } pre { white-space: pre-wrap }"
                   "code, pre { font-family: '%6' }</style>")
        .arg(zoomed(10))
        .arg(zoomed(4))
        .arg(zoomed(26))
        .arg(theme.line.name(), theme.sunken.name(), codeFont(zoomed(14)).families().join(u"', '"));
}

/// A link that would lead out of the program keeps only its words.
QString withoutOutsideLinks(QString html, const QUrl& page) {
    static const QRegularExpression link(R"re(<a href="([^"]*)">(.*?)</a>)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch& match : link.globalMatch(QString(html))) {
        if (manualResource(page.resolved(QUrl(match.captured(1)))).isEmpty()) {
            html.replace(match.captured(), match.captured(2));
        }
    }
    return html;
}

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manualPage");
        parts::setLook(this, "passage");
        // Pictures follow the width, so a bar that came and went with their height would never settle.
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setContextMenuPolicy(Qt::NoContextMenu);
        document()->setDocumentMargin(spacing::large);
        // A new theme or text size shows once every widget has its style.
        for (const QEvent::Type change : {QEvent::StyleChange, QEvent::FontChange}) {
            onEvent(this, change, [this] {
                if (!std::exchange(isReflowing_, true)) {
                    QMetaObject::invokeMethod(this, [this] { layOutAgain(); }, Qt::QueuedConnection);
                }
            });
        }
        connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
            if (!isReflowing_) {
                noteTop();
            }
        });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QUrl url = QUrl("qrc:/docs/").resolved(name);
        const QString path = manualResource(url);
        if (path.isEmpty()) {
            return {};
        }
        if (type == QTextDocument::ImageResource) {
            return fitted(QImage(path));
        }
        return QString(manualStyle() + withoutOutsideLinks(manualHtml(readTextFile(path)), url));
    }

protected:
    /// By its name, Qt would take a page for Markdown, and its own reader makes no anchors.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override {
        QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
        noteTop();
    }

    void resizeEvent(QResizeEvent* event) override {
        const bool reflows = event->size().width() != event->oldSize().width();
        isReflowing_ = isReflowing_ || reflows;
        QTextBrowser::resizeEvent(event);
        if (reflows) {
            layOutAgain();
        }
    }

private:
    /// Scaled here, since Qt's text would drop pixels. The frame sets a light picture off from a light page.
    [[nodiscard]] QImage fitted(const QImage& picture) const {
        const int room = viewport()->width() - 2 * spacing::large - 2;
        const int pixels = qRound(std::clamp(room, 1, zoomed(picture.width())) * devicePixelRatio());
        QImage scaled = picture.convertToFormat(QImage::Format_RGB32).scaledToWidth(pixels, Qt::SmoothTransformation);
        {
            QPainter painter(&scaled);
            painter.setPen(Theme::current().outline);
            painter.drawRect(scaled.rect().adjusted(0, 0, -1, -1));
        }
        scaled.setDevicePixelRatio(devicePixelRatio());
        return scaled;
    }

    void noteTop() { top_ = cursorForPosition({spacing::large, spacing::large}).blockNumber(); }

    /// The paragraph at the top stays there.
    void layOutAgain() {
        isReflowing_ = true;
        const auto done = qScopeGuard([this] { isReflowing_ = false; });
        if (source().isEmpty()) {
            return;
        }
        setHtml(loadResource(QTextDocument::HtmlResource, source()).toString());
        const QRectF place = document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(top_));
        verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
        verticalScrollBar()->setValue(top_ == 0 ? 0 : qRound(place.top()));
    }

    /// The paragraph that the reader has scrolled to. By the time of a new layout, Qt has moved another one there.
    int top_ = 0;
    bool isReflowing_ = false;
};

} // namespace

void showManual(QWidget* parent, Audience audience) {
    for (QDialog* open : parent->findChildren<QDialog*>("manualDialog")) {
        if (open->isVisible() && open->windowTitle() == manualTitle(audience)) {
            open->raise();
            open->activateWindow();
            return;
        }
        open->reject();
    }
    QDialog* dialog = parts::dialog(parent, "manualDialog", {});
    auto* browser = new ManualBrowser;
    QPushButton* back = parts::button("manualBack", [] { return Text::tr("Back to where you were"); });
    QPushButton* close = parts::button("closeManual", [] { return Text::tr("Close"); });
    back->setAutoDefault(false);
    close->setAutoDefault(false);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);

    auto* buttons = parts::layOut<QHBoxLayout>(nullptr, 0, spacing::small);
    buttons->addWidget(back);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    column->addWidget(browser, 1);
    column->addLayout(buttons);
    resizeZoomed(dialog, {880, 760});
    dialog->resize(dialog->size().boundedTo(parent->window()->size()));
    dialog->show(); // It can be read and followed at the same time.
    onLanguage(dialog, [dialog, browser, audience] {
        dialog->setWindowTitle(manualTitle(audience));
        browser->setAccessibleName(dialog->windowTitle());
        browser->setSource(firstManualPage(audience, currentLanguage()));
        browser->clearHistory();
    });
}

} // namespace ql
