import { defineLayout, renderOnce } from "hearing-site";
import { Directory, Footer } from "./footer.tsx";
import { Frame, loadSurroundings, Logo, type Surroundings } from "./frame.tsx";
import { Header, Menu } from "./header.tsx";

const FullFooter = renderOnce((data: Surroundings) => (
  <Footer {...data}>
    <Directory {...data} />
  </Footer>
));

export const defaultLayout = defineLayout({
  load: ({ content }) => loadSurroundings(content),
  Component: ({ data, children }) => (
    <Frame
      header={
        <Header variant="default" helpline={data.helpline}>
          <Logo />
          <Menu navigation={data.navigation} navigationLang={data.navigationLang} />
        </Header>
      }
      footer={<FullFooter {...data} />}
    >
      {children}
    </Frame>
  ),
});
