declare const fonts: any;
export = fonts;
